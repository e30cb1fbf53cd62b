import { sum } from '../base/lists'
import type { Cell } from '../format/csv'
import type { AnyGame } from '../play/play-rules'

/** Counts by a small number, such as a round, a section or a creature. */
export type Counts = number[]
export type Keyed = Record<string, number>

/** A game still going after this many rounds has stalled, unless its ruleset allows more. */
export const MOST_ROUNDS = 200

/**
 * What happened over many games. A ruleset adds fields of its own: whole numbers, `Counts` or
 * `Keyed`. So tallies add up alike in any order.
 */
export interface AnyTally {
  games: number
  won: number
  lost: number
  stalled: number
  /** The players' moves and actions, passes included. */
  decisions: number
  /** By the round in which the game ended. */
  winsByRound: Counts
  lossesByRound: Counts
  /** The number of the first game that was won, or lost, in each round. */
  firstWin: Keyed
  firstLoss: Keyed
  /** By a sentence that says how. */
  lossCauses: Keyed
}

export const zeros = ({ length }: { length: number }): Counts => Array.from({ length }, () => 0)

export const noGames = (mostRounds = MOST_ROUNDS): AnyTally => ({
  games: 0,
  won: 0,
  lost: 0,
  stalled: 0,
  decisions: 0,
  winsByRound: zeros({ length: mostRounds + 2 }),
  lossesByRound: zeros({ length: mostRounds + 2 }),
  firstWin: {},
  firstLoss: {},
  lossCauses: {},
})

export const mostRoundsOf = ({ winsByRound }: AnyTally): number => winsByRound.length - 2

/** Counts how game `number` ended. `cause` is asked only of a loss. */
export function countGame(
  tally: AnyTally,
  number: number,
  { outcome, round }: AnyGame,
  cause: () => string,
): void {
  tally.games++
  if (outcome === 'playing') return void tally.stalled++
  const isWon = outcome === 'won'
  const [byRound, firsts] = isWon
    ? [tally.winsByRound, tally.firstWin]
    : [tally.lossesByRound, tally.firstLoss]
  tally[outcome]++
  byRound[round]++
  firsts[round] ??= number
  if (isWon) return
  const text = cause()
  tally.lossCauses[text] = (tally.lossCauses[text] ?? 0) + 1
}

/** Those by round may reach only as far as the longest game. */
const mergeCounts = (a: Counts, b: Counts): Counts =>
  a.length < b.length ? mergeCounts(b, a) : a.map((count, at) => count + (b[at] ?? 0))

function mergeKeyed(a: Keyed, b: Keyed, combine: (x: number, y: number) => number): Keyed {
  const merged = new Map(Object.entries(a))
  for (const [key, count] of Object.entries(b))
    merged.set(key, merged.has(key) ? combine(merged.get(key)!, count) : count)
  return Object.fromEntries([...merged].sort(([x], [y]) => (x < y ? -1 : 1)))
}

export function mergeTallies<Tally extends AnyTally>(a: Tally, b: Tally): Tally {
  const add = (x: number, y: number) => x + y
  const entries = (Object.keys(a) as (keyof AnyTally)[]).map((key) => {
    const [x, y] = [a[key], b[key]]
    if (typeof x === 'number') return [key, x + (y as number)]
    if (Array.isArray(x)) return [key, mergeCounts(x, y as Counts)]
    const isFirsts = key === 'firstWin' || key === 'firstLoss'
    return [key, mergeKeyed(x, y as Keyed, isFirsts ? Math.min : add)]
  })
  return Object.fromEntries(entries)
}

/** How many rounds those games took in all. */
export const totalRounds = (byRound: Counts): number =>
  sum(byRound.map((games, round) => games * round))

/** The last round in which a game ended, or -1 if none did. */
export const longestGame = ({ winsByRound, lossesByRound }: AnyTally): number =>
  winsByRound.findLastIndex((wins, round) => wins + lossesByRound[round] > 0)

/** The place by which that share of the whole has been counted. */
export function quantile(counts: Counts, share: number): number {
  let left = sum(counts) * share
  return counts.findIndex((count) => count > 0 && (left -= count) <= 0)
}

/** The median, between the bounds of the middle eight tenths. */
export const middleOf = (counts: Counts): number[] =>
  [0.1, 0.5, 0.9].map((share) => quantile(counts, share))

/** The numbers of games worth watching: of middling length, and the shortest of all. */
export function examplesOf({ winsByRound, lossesByRound, firstWin, firstLoss }: AnyTally) {
  const least = winsByRound.findIndex((count, round) => count + lossesByRound[round] > 0)
  const at = (firsts: Keyed, round: number): number | undefined => firsts[round]
  return {
    typicalWin: at(firstWin, quantile(winsByRound, 0.5)),
    typicalLoss: at(firstLoss, quantile(lossesByRound, 0.5)),
    shortest: at(firstWin, least) ?? at(firstLoss, least),
  }
}

export type Row = [about: string, name: Cell, measure: string, value: number]

/** A row for each name and measure. The counts are by the place of the name, plus `offset`. */
export function table(
  about: string,
  names: Cell[],
  counts: Record<string, number[]>,
  offset = 0,
): Row[] {
  return names.flatMap((name, at) =>
    Object.entries(counts).map(([measure, list]): Row => [about, name, measure, list[offset + at]]),
  )
}
