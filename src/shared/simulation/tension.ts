// How a run's games unfold and how narrowly they are won, in a form that suits any ruleset.
import { sum } from '../base/lists'
import { amountText, formatCount, percent } from '../base/text'
import { longestGame, middleOf, type AnyTally } from './tally'

/** A figure's average after each round, from the start. A game that has ended keeps its last. */
export interface Chart {
  name: string
  limit?: { name: string; value: number }
  /** It only counts the rounds. */
  isClock?: true
  /** Empty if no game ended that way. */
  inWins: number[]
  inLosses: number[]
}

/** Something about an average win. */
export interface Margin {
  name: string
  value: number
  text: string
}

export interface Firing {
  name: string
  /** The share of games in which it fires, and how many times it does in one of those. */
  share: number
  times: number
  /** The rounds by which it has first fired in a tenth, half and nine tenths of those games. */
  rounds?: number[]
}

export interface Tension {
  charts: Chart[]
  margins: Margin[]
  events: Firing[]
}

export const NO_TENSION: Tension = { charts: [], margins: [], events: [] }

/** A chart's lines, from totals by round over the games that were won, and lost. */
export function averages(tally: AnyTally, inWins: number[], inLosses: number[]) {
  const { won, lost } = tally
  const length = longestGame(tally) + 1
  const line = (totals: number[], games: number) =>
    games > 0 ? Array.from({ length }, (_, round) => (totals[round] ?? totals.at(-1)) / games) : []
  return { inWins: line(inWins, won), inLosses: line(inLosses, lost) }
}

export const firingOf = (name: string, byRound: number[], times: number, games: number): Firing => {
  const fired = sum(byRound)
  return fired > 0
    ? { name, share: fired / games, times: times / fired, rounds: middleOf(byRound) }
    : { name, share: 0, times: 0 }
}

/** "3", or "3 (2 to 6)": the typical round, and those between which most fall. */
export const roundsText = ([early, middle, late]: number[]): string =>
  early < late ? `${middle} (${early} to ${late})` : String(middle)

export function firingText({ share, times, rounds }: Firing): string {
  if (!rounds) return 'never'
  const again = times > 1 ? `, ${amountText(times)} times in all` : ''
  return `${percent(share)} of games, first in round ${roundsText(rounds)}${again}`
}

export const amountMargin = (name: string, value: number, whole?: number): Margin => ({
  name,
  value,
  text: whole ? `${amountText(value)} of ${formatCount(whole)}` : amountText(value),
})
