import { analyseCommands } from '@renderer/features/analyse/analyse-commands'
import { campaignCommands } from '@renderer/features/campaign/campaign-commands'
import { editCommands } from '@renderer/features/edit/commands/edit-commands'
import { useGameFiles } from '@renderer/features/library/game-files'
import { designerCommands } from '@renderer/features/play/designer-commands'
import { playCommands } from '@renderer/features/play/play-commands'
import { playtesterCommands } from '@renderer/features/print/playtester-commands'
import { printCommands } from '@renderer/features/print/print-commands'
import { versionCommands } from '@renderer/persistence/version-commands'
import type { Command } from '@renderer/state/command'
import { helpCommands } from './help-commands'
import { windowCommands } from './window-commands'

export const editorCommands = (): Command[] => [
  ...windowCommands(),
  ...versionCommands(),
  ...campaignCommands(),
  ...editCommands(),
  ...playCommands(),
  ...designerCommands(useGameFiles()),
  ...analyseCommands(),
  ...printCommands(),
  ...playtesterCommands(),
  ...helpCommands(),
]
