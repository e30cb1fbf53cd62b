import CampaignProgress from '@renderer/features/campaign/CampaignProgress.vue'
import { reveal } from '@renderer/features/edit/reveal'
import { useBotPlay } from '@renderer/features/play/bot-play'
import type { PlayContext } from '@renderer/features/play/context'
import { DESIGNER_PARTS } from '@renderer/features/play/designer-parts'
import BotCard from '@renderer/features/play/panels/BotCard.vue'

export const IN_THE_EDITOR: PlayContext = {
  Progress: CampaignProgress,
  tools: { BotCard, parts: DESIGNER_PARTS, useBotPlay, reveal },
}
