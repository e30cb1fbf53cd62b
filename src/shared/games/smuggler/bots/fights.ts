// Blaster fights and ship battles.
import { rollFor, type Choice } from '../engine/choice'
import { easiestTargets, fightersLeft, whyNotFire } from '../engine/combat'
import type { Game, Roll } from '../engine/game'
import { modifierOf, rowsOf } from '../engine/odds'
import { CAPTAIN } from '../engine/scenario'
import { bestFirst, crewAt } from '../engine/ship'
import { rowChances } from '../model/tables'
import { TURRETS } from '../model/terms'
import { crewWorth, type Tastes } from './character'
import { best, sum } from './needs'

function hitChance(game: Game, table: 'trooperTarget' | 'fighterTarget', roll: Roll, bonus = 0) {
  const rows = rowsOf(game, table)
  return rowChances(rows, 2, modifierOf(game, roll) + bonus).reduce(
    (total, chance, row) =>
      total + (rows[row].effects?.some(({ kind }) => kind === 'kill') ? chance : 0),
    0,
  )
}

/** All together only if that is likelier to hit than their separate shots are. */
export function shoot(game: Game): Choice {
  const ready = bestFirst(game, game.fight!.ready, 'blaster')
  const chance = (who: number[]) =>
    hitChance(game, 'trooperTarget', { for: 'table', table: 'trooperTarget', who })
  const pools = ready.length > 1 && chance(ready) > sum(ready, (it) => chance([it]))
  return { do: 'shoot', who: pools ? ready : [ready[0]] }
}

export function expose(game: Game, tastes: Tastes): Choice {
  const loss = (member: number) => (member === CAPTAIN ? 1e9 : crewWorth(game, tastes, member))
  return { do: 'expose', member: best(easiestTargets(game), (it) => -loss(it))!.item }
}

/** Each turret takes first what the other cannot reach. A gunner Prepares if it doubles the odds. */
export function fire(game: Game): Choice {
  const battle = game.battle!
  const shots = TURRETS.flatMap((turret) =>
    fightersLeft(battle)
      .filter((fighter) => !whyNotFire(game, turret, fighter))
      .map((fighter) => ({ do: 'fire', turret, fighter }) as const),
  )
  const pick = best(shots, (shot) => {
    const roll = rollFor(game, shot)!
    const chance = hitChance(game, 'fighterTarget', roll)
    const [gunner] = crewAt(game, shot.turret)
    const mayPrepare = gunner !== undefined && !battle.prepared.includes(gunner)
    if (mayPrepare && hitChance(game, 'fighterTarget', roll, 2) > 2 * chance) return 0
    return chance * (battle.fighters[shot.fighter].height === 'slot' ? 1 : 1.01)
  })
  return pick && pick.worth > 0 ? pick.item : { do: 'hold' }
}
