import { noGames, zeros } from '../../../simulation/tally'
import type { Level } from '../model/schema'
import { keyed } from '../model/terms'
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

export type Expense = keyof typeof EXPENSES

const nothingFor = <Key extends string>(names: Record<Key, string>) =>
  keyed(Object.keys(names) as Key[], () => 0)

export type Tally = ReturnType<typeof emptyTally>

export const emptyTally = ({ days, map, goal, rewards, crew }: Level) => ({
  ...noGames(days),
  /**
   * Credits held at the end of each day, added up over the games that were won, and lost. Day 0 is
   * the start. A game that has ended keeps its last figure, which leaves out the reward.
   */
  creditsInWins: zeros({ length: days + 1 }),
  creditsInLosses: zeros({ length: days + 1 }),
  earned: nothingFor(INCOMES),
  spent: nothingFor(EXPENSES),

  /** Lost games: out of days; of those, Dead in Space. */
  lostToTime: 0,
  lostAdrift: 0,
  /** By part of the goal: the games that ran out of days without it. */
  unmet: zeros(goalParts({ map, goal })),
  /** By reward: the wins that earned it. */
  rewarded: zeros(rewards),
  blasterFights: 0,
  shipBattles: 0,
  loadsDelivered: 0,
  luckSpent: 0,

  /** By system: the games in which the ship was there; Wanted counters at the end; fights and battles begun; damage taken; games lost but not to time. */
  visited: zeros(map.sections),
  wanted: zeros(map.sections),
  fights: zeros(map.sections),
  damage: zeros(map.sections),
  deaths: zeros(map.sections),
  /** By lane: the flights that set out along it. */
  flown: zeros(map.links),
  /** By member of the level's crew: the games in which they came aboard, and were killed. */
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
