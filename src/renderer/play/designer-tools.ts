import CampaignProgress from '../campaign/CampaignProgress.vue'
import { showCulprit } from '../edit/culprit'
import { useBotPlay } from './bot-play'
import BotCard from './BotCard.vue'
import { DESIGNER_PARTS } from './designer-parts'
import type { Surroundings } from './surroundings'

export const IN_THE_EDITOR: Surroundings = {
  Progress: CampaignProgress,
  tools: { BotCard, parts: DESIGNER_PARTS, useBotPlay, showCulprit },
}
