import { ChevronsRight, SkipForward, UserRound } from '@lucide/vue'
import { gameTests, numberedChoices } from '@renderer/features/play/commands'
import { only, type Command } from '@renderer/state/command'
import { useGame } from './game'
import { useTurn } from './turn'

export function commands(): Command[] {
  const [play, turn] = [useGame(), useTurn()]
  const weaponCount = () =>
    turn.hero === undefined ? 0 : play.game!.mission.heroes[turn.hero].weapons.length

  return only(gameTests().isUnderWay, [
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
    ...numberedChoices(
      () => turn.offers,
      ({ choice }) => turn.choose(choice),
    ),
  ])
}
