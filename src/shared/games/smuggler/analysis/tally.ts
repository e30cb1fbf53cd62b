import { noGames, zeros, type AnyTally, type Counts } from '../../../simulation/tally'
import type { Level } from '../model/schema'
import { goalParts } from '../model/words'

/** Where credits come from and go, as a sentence would name them. */
export const INCOMES = {
  cargo: 'cargo',
  contraband: 'contraband',
  passage: 'passengers',
  windfalls: 'windfalls',
} as const
export const EXPENSES = {
  parts: 'own repairs',
  port: 'port repairs',
  wages: 'wages',
  docking: 'docking',
  goods: 'goods to sell',
  debts: 'fines, bribes and debts',
  medicine: 'medicine',
  favours: 'Luck and pardons',
} as const

export type Income = keyof typeof INCOMES
export type Expense = keyof typeof EXPENSES

export interface Tally extends AnyTally {
  /**
   * Credits held at the end of each day, added up over the games that were won, and lost. Day 0 is
   * the start. A game that has ended keeps its last figure, which leaves out the reward.
   */
  creditsInWins: Counts
  creditsInLosses: Counts
  earned: Record<Income, number>
  spent: Record<Expense, number>

  /** Lost games: out of days; of those, Dead in Space. */
  lostToTime: number
  lostAdrift: number
  /** By part of the goal: the games that ran out of days without it. */
  unmet: Counts
  /** By reward: the wins that earned it. */
  rewarded: Counts

  blasterFights: number
  shipBattles: number
  loadsDelivered: number
  luckSpent: number

  /** By system: the games in which the ship was there; Wanted counters at the end; fights and battles begun; damage taken; games lost but not to time. */
  visited: Counts
  wanted: Counts
  fights: Counts
  damage: Counts
  deaths: Counts
  /** By lane: the flights that set out along it. */
  flown: Counts

  /** By member of the level's crew: the games in which they came aboard, and were killed. */
  aboard: Counts
  slain: Counts
}

const nothingFor = <Key extends string>(names: Record<Key, string>) =>
  Object.fromEntries(Object.keys(names).map((key) => [key, 0])) as Record<Key, number>

export const emptyTally = ({ days, map, goal, rewards, crew }: Level): Tally => ({
  ...noGames(days),
  creditsInWins: zeros({ length: days + 1 }),
  creditsInLosses: zeros({ length: days + 1 }),
  earned: nothingFor(INCOMES),
  spent: nothingFor(EXPENSES),
  lostToTime: 0,
  lostAdrift: 0,
  unmet: zeros(goalParts({ map, goal })),
  rewarded: zeros(rewards),
  blasterFights: 0,
  shipBattles: 0,
  loadsDelivered: 0,
  luckSpent: 0,
  visited: zeros(map.sections),
  wanted: zeros(map.sections),
  fights: zeros(map.sections),
  damage: zeros(map.sections),
  deaths: zeros(map.sections),
  flown: zeros(map.links),
  aboard: zeros(crew),
  slain: zeros(crew),
})

/** The entries that are not nothing, the largest first. */
export const ledgerOf = <Key extends string>(
  names: Record<Key, string>,
  amounts: Record<Key, number>,
) =>
  (Object.keys(names) as Key[])
    .map((key) => ({ key, name: names[key], credits: amounts[key] }))
    .filter(({ credits }) => credits > 0)
    .sort((a, b) => b.credits - a.credits)
