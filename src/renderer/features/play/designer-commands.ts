import { Bot, ClipboardCopy, Dices, FolderOpen, Lightbulb, RotateCcw, Save } from '@lucide/vue'
import { only, type Command } from '@renderer/state/command'
import { useBotPlay } from './bot-play'
import { gameTests } from './commands'
import { playParts } from './part'
import { usePlay } from './play'

export const playTools = () => [
  { id: 'play-new', label: 'New game' },
  { id: 'play-restart', label: 'Restart' },
  { id: 'bot-suggest', label: 'Suggest a move' },
  { id: 'bot-play', label: 'Let the bot play' },
  ...playParts().designerPart!.tools,
  { id: 'game-save', label: 'Save game' },
  { id: 'game-open', label: 'Open game' },
]

/** What Play offers only in the editor. */
export function designerCommands(gameFiles: { open(): unknown; copyLog(): unknown }): Command[] {
  const [bot, play] = [useBotPlay(), usePlay()]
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
    ...playParts().designerPart!.commands(),
  ]
}
