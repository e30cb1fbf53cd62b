import { csvText, type Cell } from '../format/csv'
import type { Analysable, Job, Result } from './analyst'
import { partyOf } from './simulate'
import { rateOf, wilson } from './statistics'
import { table, type AnyTally, type Row } from './tally'
import { NO_TENSION, type Tension } from './tension'

const HEADINGS = ['level', 'bot', 'party', 'seed', 'games', 'about', 'name', 'measure', 'value']

/** A spreadsheet would run such a name as a formula. Unlike `asText`, it leaves other names as scripts expect them. */
const cell = (value: Cell) =>
  typeof value === 'string' && /^(\s*[=+\-@]|[\t\r\n])/.test(value) ? `'${value}` : value

function rowsOf(ruleset: Analysable, job: Job, tally: AnyTally): Row[] {
  const [low, high] = wilson(tally)
  const run = {
    won: tally.won,
    lost: tally.lost,
    stalled: tally.stalled,
    ...(tally.games > 0 && { 'win rate': rateOf(tally) }),
    'win rate low': Number(low.toFixed(6)),
    'win rate high': Number(high.toFixed(6)),
  }
  const rounds = [...tally.winsByRound.keys()]
  const { round } = ruleset.words
  return [
    ...Object.entries(run).map(([measure, value]): Row => ['run', '', measure, value]),
    ...table(round, rounds, { won: tally.winsByRound, lost: tally.lossesByRound }).filter(
      ([, , , count]) => count > 0,
    ),
    ...Object.entries(tally.lossCauses).map(([cause, n]): Row => ['cause', cause, 'lost', n]),
    ...ruleset.analyst.csvRows(job, tally),
    ...tensionRows(ruleset.analyst.tension?.(job, tally) ?? NO_TENSION, round),
  ]
}

function tensionRows({ charts, margins, events }: Tension, round: string): Row[] {
  const line = (averages: number[], measure: string) =>
    averages.map((value, at): Row => [round, at, measure, value])
  return [
    ...charts.flatMap(({ name, inWins, inLosses }) => [
      ...line(inWins, `average in wins: ${name}`),
      ...line(inLosses, `average in losses: ${name}`),
    ]),
    ...margins.map(({ name, value }): Row => ['win', name, 'average', value]),
    ...events.flatMap(({ name, rounds }): Row[] =>
      rounds ? [['event', name, `typical first ${round}`, rounds[1]]] : [],
    ),
  ]
}

/** One table with a measurement to a row. All but averages are totals over the run's games. */
export function csvOf(ruleset: Analysable, results: Result[]): string {
  // The whole party's result may be both a bot's run and one of the parties.
  const distinct = results.filter(
    (it, at) => results.findIndex(({ tally }) => tally === it.tally) === at,
  )
  const rows = distinct.flatMap(({ job, tally }) => {
    const party = partyOf(ruleset.analyst, job).join(', ')
    const run = [job.level.title, job.bot, party, job.seed, tally.games]
    return rowsOf(ruleset, job, tally).map((row) => [...run, ...row])
  })
  return csvText([HEADINGS, ...rows].map((row) => row.map(cell)))
}
