import { Bot, ClipboardCopy, Dices, FolderOpen, Lightbulb, RotateCcw, Save } from '@lucide/vue'
import { useGameFiles } from '@renderer/features/library/game-files'
import { ofRuleset, only, type Command } from '@renderer/state/command'
import { useDocument } from '@renderer/state/document'
import { RULESET_IDS } from '@shared/level/ruleset'
import { useBotPlay } from './bot-play'
import { DESIGNER_PARTS } from './designer-parts'
import { gameTests } from './game-commands'
import { usePlay } from './play'

export const playTools = () => [
  { id: 'play-new', label: 'New game' },
  { id: 'play-restart', label: 'Restart' },
  { id: 'undo' },
  { id: 'redo' },
  { id: 'bot-suggest', label: 'Suggest a move' },
  { id: 'bot-play', label: 'Let the bot play' },
  ...DESIGNER_PARTS[useDocument().ruleset.id].tools,
  { id: 'game-save', label: 'Save game' },
  { id: 'game-open', label: 'Open game' },
]

/** What Play offers only in the editor. */
export function designerCommands(): Command[] {
  const [bot, gameFiles, play] = [useBotPlay(), useGameFiles(), usePlay()]
  const { hasGame, isUnderWay } = gameTests()

  return [
    ...only(isUnderWay, [
      {
        id: 'bot-suggest',
        label: 'Suggest a Move',
        keys: ['S'],
        icon: Lightbulb,
        enabled: () => !bot.isPlaying,
        run: bot.suggest,
      },
      {
        id: 'bot-play',
        label: 'Let the Bot Play',
        keys: ['B'],
        icon: Bot,
        checked: () => bot.isPlaying,
        run: () => (bot.isPlaying ? bot.stop() : bot.takeOver()),
      },
    ]),
    ...only(hasGame, [
      {
        id: 'play-restart',
        label: 'Restart with the Same Dice',
        icon: RotateCcw,
        run: () => play.goTo(0),
      },
      {
        id: 'play-new',
        label: 'New Game',
        icon: Dices,
        run: play.leave,
      },
      { id: 'game-copy-log', label: 'Copy the Log', icon: ClipboardCopy, run: gameFiles.copyLog },
    ]),
    {
      id: 'game-save',
      label: 'Save Game…',
      icon: Save,
      enabled: () => !!play.saved,
      run: play.save,
    },
    { id: 'game-open', label: 'Open Game…', icon: FolderOpen, run: gameFiles.open },
    ...RULESET_IDS.flatMap((id) => ofRuleset(id, DESIGNER_PARTS[id].commands())),
  ]
}
