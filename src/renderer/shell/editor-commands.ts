import { analyseCommands } from '../analyse/analyse-commands'
import { campaignCommands } from '../campaign/campaign-commands'
import { editCommands } from '../edit/commands/edit-commands'
import { designerCommands } from '../play/designer-commands'
import { playCommands } from '../play/play-commands'
import { playtesterCommands } from '../print/playtester-commands'
import { printCommands } from '../print/print-commands'
import { safetyCommands } from '../safety/safety-commands'
import { helpCommands } from './help-commands'
import { windowCommands } from './window-commands'
import type { Command } from './command'

export const editorCommands = (): Command[] => [
  ...windowCommands(),
  ...safetyCommands(),
  ...campaignCommands(),
  ...editCommands(),
  ...playCommands(),
  ...designerCommands(),
  ...analyseCommands(),
  ...printCommands(),
  ...playtesterCommands(),
  ...helpCommands(),
]
