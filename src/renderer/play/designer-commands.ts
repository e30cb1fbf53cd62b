import {
  Bot,
  ClipboardCopy,
  Dices,
  FolderOpen,
  Lightbulb,
  Move,
  RotateCcw,
  Save,
} from '@lucide/vue'
import { only, type Command } from '../shell/command'
import { useWindow } from '../shell/window'
import { useArranging } from './arranging'
import { useBotPlay } from './bot-play'
import { useGameFiles } from './game-files'
import { useIntentions } from './intentions'
import { usePlay } from './play'
import { gameTests } from './play-commands'

export const PLAY_TOOLS = [
  { id: 'play-new', label: 'New game' },
  { id: 'play-restart', label: 'Restart' },
  { id: 'undo' },
  { id: 'redo' },
  { id: 'bot-suggest', label: 'Suggest a move' },
  { id: 'bot-play', label: 'Let the bot play' },
  { id: 'play-arrange', label: 'Play from here' },
  { id: 'game-save', label: 'Save game' },
  { id: 'game-open', label: 'Open game' },
]

/** What Play offers only in the editor. */
export function designerCommands(): Command[] {
  const [bot, play, view] = [useBotPlay(), usePlay(), useWindow()]
  const [arranging, gameFiles, intentions] = [useArranging(), useGameFiles(), useIntentions()]
  const { hasGame, isUnderWay } = gameTests()

  return [
    ...only(isUnderWay, [
      {
        id: 'play-intentions',
        label: 'What Will the Enemies Do?',
        keys: ['I'],
        checked: () => intentions.tab === 'enemies',
        run: () => (intentions.tab = intentions.tab === 'enemies' ? 'log' : 'enemies'),
      },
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
        run: async () => (await gameFiles.mayDrop()) && play.leave(),
      },
      { id: 'game-save', label: 'Save Game…', icon: Save, run: gameFiles.save },
      { id: 'game-copy-log', label: 'Copy the Log', icon: ClipboardCopy, run: gameFiles.copyLog },
    ]),
    {
      id: 'play-arrange',
      label: 'Play from Here…',
      icon: Move,
      enabled: () =>
        view.mode === 'play' &&
        (play.game ? play.game.outcome === 'playing' : play.obstacles.length === 0),
      checked: () => !!arranging.game,
      run: () => (arranging.game ? arranging.cancel() : arranging.begin()),
    },
    { id: 'game-open', label: 'Open Game…', icon: FolderOpen, run: gameFiles.open },
    {
      id: 'game-real-dice',
      label: 'Enter Real Dice',
      checked: () => play.usesRealDice,
      run: () => (play.usesRealDice = !play.usesRealDice),
    },
  ]
}
