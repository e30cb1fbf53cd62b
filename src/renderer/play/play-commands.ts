import {
  Bot,
  ChevronsRight,
  ClipboardCopy,
  Dices,
  FolderOpen,
  Lightbulb,
  Move,
  RotateCcw,
  Save,
  SkipForward,
  UserRound,
} from '@lucide/vue'
import { only, type Command } from '../shell/command'
import { useWindow } from '../shell/window'
import { SPEEDS, useAnimation, type Speed } from './animation'
import { useArranging } from './arranging'
import { useBotPlay } from './bot-play'
import { useGameFiles } from './game-files'
import { useIntentions } from './intentions'
import { usePlay } from './play'
import { useTurn } from './turn'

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

const CHOICES = { label: 'In play, make a listed choice', keys: '1 to 9' }

export function playCommands(): Command[] {
  const [bot, play, turn, view] = [useBotPlay(), usePlay(), useTurn(), useWindow()]
  const [animation, arranging, gameFiles, intentions] = [
    useAnimation(),
    useArranging(),
    useGameFiles(),
    useIntentions(),
  ]
  const hasGame = () => view.mode === 'play' && !!play.game && !arranging.game
  const numbered = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((number): Command => ({
    id: `choice-${number}`,
    label: `Make Choice ${number}`,
    keys: [String(number)],
    unlisted: CHOICES,
    enabled: () => turn.prospects.length >= number,
    run: () => turn.choose(turn.prospects[number - 1].choice),
  }))
  const weaponCount = () =>
    turn.hero === undefined ? 0 : play.game!.mission.heroes[turn.hero].weapons.length

  return [
    ...only(
      () => hasGame() && play.game!.outcome === 'playing',
      [
        {
          id: 'play-next',
          label: 'Next Hero',
          keys: ['N'],
          icon: UserRound,
          enabled: () => turn.ready.length > 0,
          run: turn.next,
        },
        {
          id: 'play-weapon',
          label: 'Next Weapon',
          keys: ['W'],
          enabled: () => play.game!.phase === 'action' && weaponCount() > 1,
          run: () => (turn.pickedWeapon = (turn.weapon + 1) % weaponCount()),
        },
        {
          id: 'play-pass',
          label: 'Pass',
          keys: ['P'],
          icon: SkipForward,
          enabled: () => turn.hero !== undefined,
          run: turn.pass,
        },
        {
          id: 'play-end-phase',
          label: 'End Phase',
          keys: ['E'],
          icon: ChevronsRight,
          run: turn.endPhase,
        },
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
        ...numbered,
      ],
    ),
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
    ...(Object.keys(SPEEDS) as Speed[]).map((speed) => ({
      id: `animation-${speed}`,
      label: SPEEDS[speed],
      checked: () => animation.speed === speed,
      run: () => (animation.speed = speed),
    })),
  ]
}
