import { analyseCommands } from '@renderer/features/analyse/analyse-commands'
import { useAnalysable } from '@renderer/features/analyse/analysis-view'
import { campaignCommands, useCampaignDialogs } from '@renderer/features/campaign/campaign-commands'
import CampaignProgress from '@renderer/features/campaign/CampaignProgress.vue'
import { editCommands } from '@renderer/features/edit/commands/edit-commands'
import { lookCommands } from '@renderer/features/edit/commands/look-commands'
import { useEditable } from '@renderer/features/edit/editing'
import { reveal } from '@renderer/features/edit/reveal'
import { useGameFiles } from '@renderer/features/library/game-files'
import { useBotPlay } from '@renderer/features/play/bot-play'
import { playCommands } from '@renderer/features/play/commands'
import { usePlayContext } from '@renderer/features/play/context'
import { designerCommands } from '@renderer/features/play/designer-commands'
import BotCard from '@renderer/features/play/panels/BotCard.vue'
import { usePlayParts } from '@renderer/features/play/part'
import { usePrintable } from '@renderer/features/print/print'
import { playtesterCommands, printCommands } from '@renderer/features/print/print-commands'
import type { Host } from '@renderer/host/host'
import { versionCommands } from '@renderer/persistence/version-commands'
import type { Command } from '@renderer/state/command'
import { useCommandRows } from '@renderer/state/commands'
import { useNotices } from '@renderer/state/notices'
import { useHost, useRulesets, useWorkers } from '@renderer/state/provided'
import { createPinia } from 'pinia'
import { createApp, h } from 'vue'
import App from './App.vue'
import FaultBanner from './FaultBanner.vue'
import { RULESETS } from './registry'
import { helpCommands, windowCommands } from './window-commands'
import ExportWorker from './workers/export.worker?worker'
import GamesWorker from './workers/games.worker?worker'
import ImportWorker from './workers/import.worker?worker'
import ProblemsWorker from './workers/problems.worker?worker'

const editorCommands = (): Command[] => [
  ...windowCommands(),
  ...versionCommands(),
  ...campaignCommands(),
  ...editCommands(),
  ...lookCommands(),
  ...playCommands(),
  ...designerCommands(useGameFiles()),
  ...analyseCommands(),
  ...printCommands(),
  ...playtesterCommands(),
  ...helpCommands(),
]

const WORKERS = {
  games: () => new GamesWorker(),
  problems: () => new ProblemsWorker(),
  export: () => new ExportWorker(),
  import: () => new ImportWorker(),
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
    .provide(useCampaignDialogs.key, RULESETS)
    .provide(useCommandRows.key, editorCommands)
    .provide(usePlayContext.key, {
      Progress: CampaignProgress,
      tools: { BotCard, useBotPlay, reveal },
    })
  app.config.errorHandler = useNotices().report
  return app
}
