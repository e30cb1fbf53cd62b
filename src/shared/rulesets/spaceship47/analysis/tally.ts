import type { Mission } from '../engine/mission'

/** Counts by a small number: a round, a section or a creature, as the mission numbers them. */
type Counts = number[]
type Keyed = Record<string, number>

/** A game still going after this many rounds has stalled. */
export const MOST_ROUNDS = 200

/** What happened over many games. It is all whole numbers, so tallies add up alike in any order. */
export interface Tally {
  games: number
  won: number
  lost: number
  stalled: number
  /** Heroes' moves and actions, passes included. */
  decisions: number
  /** By the round in which the game ended. */
  winsByRound: Counts
  lossesByRound: Counts
  /** The number of the first game that was won, or lost, in each round. */
  firstWin: Keyed
  firstLoss: Keyed
  /** By `endingText`. */
  lossCauses: Keyed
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

export const pairOf = (
  { board }: Pick<Mission, 'board'>,
  key: string,
): [from: number, to: number] => [
  Math.floor(Number(key) / board.ids.length),
  Number(key) % board.ids.length,
]

export function emptyTally({ board, creatures, heroCount, level }: Mission): Tally {
  const zeros = ({ length }: { length: number }) => Array.from({ length }, () => 0)
  const rounds = { length: MOST_ROUNDS + 2 }
  return {
    games: 0,
    won: 0,
    lost: 0,
    stalled: 0,
    decisions: 0,
    winsByRound: zeros(rounds),
    lossesByRound: zeros(rounds),
    firstWin: {},
    firstLoss: {},
    lossCauses: {},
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

function mergeKeyed(a: Keyed, b: Keyed, combine: (x: number, y: number) => number): Keyed {
  const merged = new Map(Object.entries(a))
  for (const [key, count] of Object.entries(b))
    merged.set(key, merged.has(key) ? combine(merged.get(key)!, count) : count)
  return Object.fromEntries([...merged].sort(([x], [y]) => (x < y ? -1 : 1)))
}

export function mergeTallies(a: Tally, b: Tally): Tally {
  const sum = (x: number, y: number) => x + y
  const entries = (Object.keys(a) as (keyof Tally)[]).map((key) => {
    const [x, y] = [a[key], b[key]]
    if (typeof x === 'number') return [key, x + (y as number)]
    if (Array.isArray(x)) return [key, x.map((count, index) => count + (y as Counts)[index])]
    return [
      key,
      mergeKeyed(x, y as Keyed, key === 'firstWin' || key === 'firstLoss' ? Math.min : sum),
    ]
  })
  return Object.fromEntries(entries)
}

/** The numbers of games worth watching: of middling length, and the shortest of all. */
export function examplesOf({ winsByRound, lossesByRound, firstWin, firstLoss }: Tally) {
  function median(counts: Counts): number {
    let left = counts.reduce((total, count) => total + count, 0) / 2
    return counts.findIndex((count) => count > 0 && (left -= count) <= 0)
  }
  const least = winsByRound.findIndex((count, round) => count + lossesByRound[round] > 0)
  const at = (firsts: Keyed, round: number): number | undefined => firsts[round]
  return {
    typicalWin: at(firstWin, median(winsByRound)),
    typicalLoss: at(firstLoss, median(lossesByRound)),
    shortest: at(firstWin, least) ?? at(firstLoss, least),
  }
}
