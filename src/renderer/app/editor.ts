import { useAnalysable } from '@renderer/features/analyse/analysis-view'
import { useApplyDialogs } from '@renderer/features/campaign/campaign-commands'
import CampaignProgress from '@renderer/features/campaign/CampaignProgress.vue'
import { useEditable } from '@renderer/features/edit/editing'
import { reveal } from '@renderer/features/edit/reveal'
import { useBotPlay } from '@renderer/features/play/bot-play'
import { usePlayContext } from '@renderer/features/play/context'
import BotCard from '@renderer/features/play/panels/BotCard.vue'
import { usePlayParts } from '@renderer/features/play/part'
import { usePrintable } from '@renderer/features/print/print'
import type { Host } from '@renderer/host/host'
import { useCommandRows } from '@renderer/state/commands'
import { useNotices } from '@renderer/state/notices'
import { useHost, useRulesets, useWorkers } from '@renderer/state/provided'
import { createPinia } from 'pinia'
import { createApp, h } from 'vue'
import App from './App.vue'
import { editorCommands } from './editor-commands'
import FaultBanner from './FaultBanner.vue'
import { RULESETS } from './registry'
import ExportWorker from './workers/export.worker?worker'
import GamesWorker from './workers/games.worker?worker'
import ProblemsWorker from './workers/problems.worker?worker'

const WORKERS = {
  games: () => new GamesWorker(),
  problems: () => new ProblemsWorker(),
  export: () => new ExportWorker(),
}

/** The whole editor, ready to mount. This is where each feature is handed the games. */
export function createEditor(host: Host) {
  const app = createApp(() => [h(FaultBanner), h(App)])
    .use(createPinia())
    .provide(useHost.key, host)
    .provide(useWorkers.key, WORKERS)
    .provide(useRulesets.key, RULESETS)
    .provide(useEditable.key, RULESETS)
    .provide(usePlayParts.key, RULESETS)
    .provide(useAnalysable.key, RULESETS)
    .provide(usePrintable.key, RULESETS)
    .provide(useApplyDialogs.key, RULESETS)
    .provide(useCommandRows.key, editorCommands)
    .provide(usePlayContext.key, {
      Progress: CampaignProgress,
      tools: { BotCard, useBotPlay, reveal },
    })
  app.config.errorHandler = useNotices().report
  return app
}
