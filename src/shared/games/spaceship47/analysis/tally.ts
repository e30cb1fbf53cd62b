import type { Weighed } from '../../../simulation/finder'
import { noGames, zeros, type Counts, type Keyed } from '../../../simulation/tally'
import type { Mission } from '../engine/game'
import type { Level } from '../model/schema'

export const pairKey = ({ board }: Pick<Mission, 'board'>, from: number, to: number): number =>
  from * board.ids.length + to

export const pairOf = ({ map: { sections } }: Level, key: string): [from: number, to: number] => [
  Math.floor(Number(key) / sections.length),
  Number(key) % sections.length,
]

/** The party's health, the enemies standing, and each tracker. */
export const chartCount = ({ trackers }: Level): number => 2 + trackers.length

export type Tally = ReturnType<typeof emptyTally>

export const emptyTally = ({ board, creatures, heroCount, level }: Mission) => ({
  ...noGames(),
  /** By objective: the lost or stalled games that ended without it. */
  unmet: zeros(level.objectives),
  /** And for a bonus, the wins in which it was met. */
  bonuses: zeros(level.objectives),

  /** For each round, from the start at 0, how much each charted figure changed. */
  changesInWins: [] as Counts,
  changesInLosses: [] as Counts,
  /** Over the wins: rounds left, and wins with none; the party's Heroes defeated, and wins with none. */
  spareRounds: 0,
  lastMinuteWins: 0,
  lostInWins: 0,
  winsWithAll: 0,

  /** By section: the games in which a Hero stood there; damage to Heroes; Heroes defeated. */
  visited: zeros(board.ids),
  hurt: zeros(board.ids),
  fallen: zeros(board.ids),
  /** By link: Heroes' crossings, and their failed tries. */
  crossings: zeros(level.map.links),
  failedCrossings: zeros(level.map.links),
  /** By `pairKey`: shots between sections, and Scouts' moves where there is no link. */
  shots: {} as Keyed,
  leaps: {} as Keyed,

  /** By creature. `dealt` is to the other side, and `friendlyFire` to its own. A wave brings one back to be defeated again. */
  attacks: zeros(creatures),
  dealt: zeros(creatures),
  friendlyFire: zeros(creatures),
  taken: zeros(creatures),
  kills: zeros(creatures),
  defeats: zeros(creatures),
  /** Damage to Heroes that no creature deals. */
  hazardDamage: 0,
  tasksDone: zeros({ length: heroCount }),
  weaponUses: zeros(level.weapons),
  weaponDamage: zeros(level.weapons),
  weaponKills: zeros(level.weapons),
  powerUses: zeros(level.powers ?? []),
  /** By task, and by event: the games in which it was completed, or fired. */
  completed: zeros(level.tasks),
  fired: zeros(level.events),
  /** By event, every time that it fired; and for each round, the games in which it first fired then. */
  firings: zeros(level.events),
  firstFired: [] as Counts,
})

/** Looks in a tally for one kind of finding. */
export type Finder = (mission: Mission, tally: Tally) => Weighed | undefined
