import { ChevronsRight, SkipForward, UserRound } from '@lucide/vue'
import { only, type Command } from '../shell/command'
import { useWindow } from '../shell/window'
import { SPEEDS, useAnimation, type Speed } from './animation'
import { useArranging } from './arranging'
import { usePlay } from './play'
import { useTurn } from './turn'

const CHOICES = { label: 'In play, make a listed choice', keys: '1 to 9' }

export function gameTests() {
  const [arranging, play, view] = [useArranging(), usePlay(), useWindow()]
  const hasGame = () => view.mode === 'play' && !!play.game && !arranging.game
  return { hasGame, isUnderWay: () => hasGame() && play.game!.outcome === 'playing' }
}

/** What any player may do. */
export function playCommands(): Command[] {
  const [animation, play, turn] = [useAnimation(), usePlay(), useTurn()]
  const { isUnderWay } = gameTests()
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
    ...only(isUnderWay, [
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
    ]),
    ...(Object.keys(SPEEDS) as Speed[]).map((speed) => ({
      id: `animation-${speed}`,
      label: SPEEDS[speed],
      checked: () => animation.speed === speed,
      run: () => (animation.speed = speed),
    })),
  ]
}
