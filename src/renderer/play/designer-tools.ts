import CampaignProgress from '../campaign/CampaignProgress.vue'
import { showCulprit } from '../edit/culprit'
import ArrangeForm from './ArrangeForm.vue'
import { useBotPlay } from './bot-play'
import BotCard from './BotCard.vue'
import EventStates from './EventStates.vue'
import type { Surroundings } from './surroundings'
import WhatIf from './WhatIf.vue'

export const IN_THE_EDITOR: Surroundings = {
  Progress: CampaignProgress,
  tools: { ArrangeForm, BotCard, EventStates, WhatIf, useBotPlay, showCulprit },
}
