import { noGames, zeros, type AnyTally, type Counts, type Keyed } from '../../../simulation/tally'
import type { Mission } from '../engine/game'
import type { Level } from '../model/schema'

export interface Tally extends AnyTally {
  /** By objective: the lost or stalled games that ended without it. */
  unmet: Counts

  /** By section: the games in which a Hero stood there; damage to Heroes; Heroes defeated. */
  visited: Counts
  hurt: Counts
  fallen: Counts
  /** By link: Heroes' crossings, and their failed tries. */
  crossings: Counts
  failedCrossings: Counts
  /** By `pairKey`: shots between sections, and Scouts' moves where there is no link. */
  heroShots: Keyed
  enemyShots: Keyed
  leaps: Keyed

  /** By creature. `dealt` is to the other side, and `friendlyFire` to its own. */
  attacks: Counts
  dealt: Counts
  friendlyFire: Counts
  taken: Counts
  kills: Counts
  defeats: Counts
  /** Damage to Heroes by events. */
  hazardDamage: number
  /** By Hero. */
  tasksDone: Counts
  /** By the weapon's place in the level. */
  weaponUses: Counts
  weaponDamage: Counts
  weaponKills: Counts
  /** By task, and by event: the games in which it was completed, or fired. */
  completed: Counts
  fired: Counts
}

export const pairKey = ({ board }: Pick<Mission, 'board'>, from: number, to: number): number =>
  from * board.ids.length + to

export const pairOf = ({ map: { sections } }: Level, key: string): [from: number, to: number] => [
  Math.floor(Number(key) / sections.length),
  Number(key) % sections.length,
]

export function emptyTally({ board, creatures, heroCount, level }: Mission): Tally {
  return {
    ...noGames(),
    unmet: zeros(level.objectives),
    visited: zeros(board.ids),
    hurt: zeros(board.ids),
    fallen: zeros(board.ids),
    crossings: zeros(level.map.links),
    failedCrossings: zeros(level.map.links),
    heroShots: {},
    enemyShots: {},
    leaps: {},
    attacks: zeros(creatures),
    dealt: zeros(creatures),
    friendlyFire: zeros(creatures),
    taken: zeros(creatures),
    kills: zeros(creatures),
    defeats: zeros(creatures),
    hazardDamage: 0,
    tasksDone: zeros({ length: heroCount }),
    weaponUses: zeros(level.weapons),
    weaponDamage: zeros(level.weapons),
    weaponKills: zeros(level.weapons),
    completed: zeros(level.tasks),
    fired: zeros(level.events),
  }
}
