import { ChevronsRight, Dices, RotateCcw, SkipForward, UserRound } from '@lucide/vue'
import { only, type Command } from '../shell/command'
import { useWindow } from '../shell/window'
import { usePlay } from './play'
import { useTurn } from './turn'

export const PLAY_TOOLS = [
  { id: 'play-new', label: 'New game' },
  { id: 'play-restart', label: 'Restart' },
  { id: 'undo' },
  { id: 'redo' },
]

const CHOICES = { label: 'In play, make a listed choice', keys: '1 to 9' }

export function playCommands(): Command[] {
  const [play, turn, view] = [usePlay(), useTurn(), useWindow()]
  const hasGame = () => view.mode === 'play' && !!play.game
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
        ...numbered,
      ],
    ),
    ...only(hasGame, [
      {
        id: 'play-restart',
        label: 'Restart with the Same Dice',
        icon: RotateCcw,
        run: () => (play.timeline = play.timeline!.at(0)),
      },
      { id: 'play-new', label: 'New Game', icon: Dices, run: play.leave },
    ]),
  ]
}
