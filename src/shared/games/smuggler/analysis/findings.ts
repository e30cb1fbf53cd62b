import { sum } from '../../../base/lists'
import { counted, formatCount, percent } from '../../../base/text'
import {
  amongLosses,
  anyOf,
  LEAST_GAMES,
  outOf,
  placeOfMost,
  placesWhere,
  SELDOM,
  type Weighed,
} from '../../../simulation/finder'
import { quantile } from '../../../simulation/tally'
import type { Level } from '../model/schema'
import { creditsText, goalParts, systemName } from '../model/words'
import { EXPENSES, INCOMES, ledgerOf, type Tally } from './tally'

type Finder = (level: Level, tally: Tally) => Weighed | undefined

const hardestGoal: Finder = (level, tally) => {
  const parts = goalParts(level)
  if (parts.length < 2) return
  // A captain heads for the finish last, so it is hard only as far as it is missed more than the rest.
  const rest = Math.max(...tally.unmet.filter((_, at) => parts[at].key !== 'endAt'))
  const worst = placeOfMost(
    tally.unmet.map((count, at) => (parts[at].key === 'endAt' ? count - rest : count)),
  )
  const { key, index, text } = parts[worst]
  return amongLosses(tally, tally.unmet[worst], 0.2, (share) => ({
    text: `The hardest goal is to ${text}: ${share} of the lost games run out of days without it.`,
    path: ['goal', key, ...(index === undefined ? [] : [index])],
    weight: 0.55,
  }))
}

const deadliestSystem: Finder = ({ map }, tally) => {
  const worst = placeOfMost(tally.deaths)
  return amongLosses(tally, tally.deaths[worst], 0.15, (share) => ({
    text: `${systemName(map.sections[worst])} is the deadliest system: ${share} of the lost games end there, with captain or ship gone.`,
    path: ['map', 'sections', worst],
    weight: 0.6,
  }))
}

const daysToSpare: Finder = ({ days }, { winsByRound, won }) => {
  const day = quantile(winsByRound, 0.95)
  if (won < LEAST_GAMES || day > 0.7 * days) return
  return {
    text: `The limit of ${counted(days, 'day')} hardly presses: nearly every win comes by day ${day}.`,
    evidence: `${outOf(sum(winsByRound.slice(0, day + 1)), won, 'win')}.`,
    path: ['days'],
    weight: 0.6,
  }
}

const rareReward: Finder = ({ rewards, days }, { rewarded, won }) => {
  const [first] = placesWhere(rewards, ({ byDay }) => rewards.every((it) => it.byDay >= byDay))
  if (first === undefined || rewards[first].byDay >= days) return
  if (won < LEAST_GAMES || rewarded[first] > SELDOM * won) return
  return {
    text: `The reward for winning by day ${rewards[first].byDay} is ${rewarded[first] === 0 ? 'never' : 'hardly ever'} earned.`,
    evidence: `${outOf(rewarded[first], won, 'win')}.`,
    path: ['rewards', first],
    weight: 0.5,
  }
}

function largest(
  ledger: { name: string; credits: number }[],
  games: number,
  verb: 'earned' | 'spent',
): Weighed | undefined {
  if (ledger.length === 0) return
  const [{ name, credits }] = ledger
  const total = sum(ledger.map((it) => it.credits))
  const each = (amount: number) => Math.round(amount / games)
  return {
    text: `${percent(credits / total)} of all credits ${verb} ${verb === 'earned' ? 'come from' : 'go on'} ${name}.`,
    evidence: `${formatCount(each(credits))} of ${creditsText(each(total))} in an average game.`,
    weight: (0.6 * credits) / total,
  }
}

const mainIncome: Finder = (_, { earned, games }) =>
  largest(ledgerOf(INCOMES, earned), games, 'earned')

const mainExpense: Finder = (_, { spent, games }) =>
  largest(ledgerOf(EXPENSES, spent), games, 'spent')

const unvisited: Finder = ({ map }, { visited, games }) => {
  const systems = placesWhere(visited, (count) => count === 0)
  if (systems.length === 0) return
  return {
    text: `The ship never stops at ${anyOf(systems.map((at) => systemName(map.sections[at])))}.`,
    evidence: `Visited in ${outOf(0, games, 'game')}: ${outOf(systems.length, visited.length, 'system')}.`,
    path: ['map', 'sections', systems[0]],
    weight: 0.3 + systems.length / visited.length,
  }
}

const FINDERS = [
  hardestGoal,
  deadliestSystem,
  daysToSpare,
  rareReward,
  mainIncome,
  mainExpense,
  unvisited,
]

export const findingsIn = (level: Level, tally: Tally): Weighed[] =>
  FINDERS.flatMap((find) => find(level, tally) ?? [])
