import { table, type Row } from '../../../simulation/tally'
import type { Level } from '../model/schema'
import { goalParts, systemName } from '../model/words'
import { EXPENSES, INCOMES, ledgerOf, type Tally } from './tally'

export function rowsOf(level: Level, tally: Tally): Row[] {
  const { map, crew, rewards } = level
  const run = {
    'lost out of days': tally.lostToTime,
    'lost Dead in Space': tally.lostAdrift,
    'loads delivered': tally.loadsDelivered,
    'blaster fights': tally.blasterFights,
    'ship battles': tally.shipBattles,
    'Luck spent': tally.luckSpent,
  }
  const credits = (measure: string, ledger: { name: string; credits: number }[]) =>
    ledger.map(({ name, credits }): Row => ['credits', name, measure, credits])
  const goals = goalParts(level).map(({ text }) => text)
  const deadlines = rewards.map(({ byDay }) => `by day ${byDay}`)
  const lanes = map.links.map(({ between }) => between.join('–'))
  const members = crew.map(({ name }) => name)
  return [
    ...Object.entries(run).map(([measure, value]): Row => ['run', '', measure, value]),
    ...table('day', [...tally.creditsInWins.keys()], {
      'credits held in wins': tally.creditsInWins,
      'credits held in losses': tally.creditsInLosses,
    }),
    ...credits('earned', ledgerOf(INCOMES, tally.earned)),
    ...credits('spent', ledgerOf(EXPENSES, tally.spent)),
    ...table('goal', goals, { 'unmet when the days ran out': tally.unmet }),
    ...table('reward', deadlines, { earned: tally.rewarded }),
    ...table('system', map.sections.map(systemName), {
      'games visited': tally.visited,
      'Wanted at the end': tally.wanted,
      'fights and battles': tally.fights,
      'damage taken': tally.damage,
      'captain or ship lost': tally.deaths,
    }),
    ...table('lane', lanes, { flights: tally.flown }),
    ...table('crew', members, { 'games aboard': tally.aboard, killed: tally.slain }),
  ]
}
