import { linkKey } from '../../../map/letters'
import { wilson } from '../../../playtest/statistics'
import { compileMission, type Mission } from '../engine/mission'
import { eventName, objectiveText } from '../words'
import type { Job } from './simulate'
import type { Tally } from './tally'

type Cell = string | number
type Row = [about: string, name: Cell, measure: string, value: number]

const HEADINGS = ['level', 'bot', 'party', 'seed', 'games', 'about', 'name', 'measure', 'value']
/** Without it, a spreadsheet may not read the file as UTF-8. */
const BYTE_ORDER_MARK = '\uFEFF'

function cell(value: Cell): string {
  if (typeof value === 'number') return String(value)
  // A spreadsheet would run such a name as a formula, even within quotes.
  const text = /^(\s*[=+\-@]|[\t\r\n])/.test(value) ? `'${value}` : value
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text
}

/** A row for each name and measure. The counts are by the place of the name, plus `offset`. */
function table(about: string, names: Cell[], counts: Record<string, number[]>, offset = 0): Row[] {
  return names.flatMap((name, at) =>
    Object.entries(counts).map(([measure, list]): Row => [about, name, measure, list[offset + at]]),
  )
}

function rowsOf({ level, board, creatures, heroCount }: Mission, tally: Tally): Row[] {
  const namesOf = (list: { name: string }[]) => list.map(({ name }) => name)
  const [low, high] = wilson(tally)
  const run = {
    won: tally.won,
    lost: tally.lost,
    stalled: tally.stalled,
    ...(tally.games > 0 && { 'win rate': tally.won / tally.games }),
    'win rate low': Number(low.toFixed(6)),
    'win rate high': Number(high.toFixed(6)),
  }
  const fighting = {
    attacks: tally.attacks,
    'damage dealt': tally.dealt,
    'damage to own side': tally.friendlyFire,
    'damage taken': tally.taken,
    kills: tally.kills,
    defeats: tally.defeats,
  }
  const rounds = [...tally.winsByRound.keys()]
  return [
    ...Object.entries(run).map(([measure, value]): Row => ['run', '', measure, value]),
    ...table('round', rounds, { won: tally.winsByRound, lost: tally.lossesByRound }).filter(
      ([, , , count]) => count > 0,
    ),
    ...Object.entries(tally.lossCauses).map(([cause, n]): Row => ['cause', cause, 'lost', n]),
    ...table('objective', level.objectives.map(objectiveText), { 'games unmet': tally.unmet }),
    ...table('section', board.ids, {
      'games entered': tally.visited,
      'damage to Heroes': tally.hurt,
      'Heroes defeated': tally.fallen,
    }),
    ...table(
      'link',
      level.map.links.map(({ between }) => linkKey(between)),
      { crossings: tally.crossings, 'failed crossings': tally.failedCrossings },
    ),
    ...table('hero', namesOf(creatures.slice(0, heroCount)), {
      ...fighting,
      'tasks done': tally.tasksDone,
    }),
    ...table('enemy', namesOf(creatures.slice(heroCount)), fighting, heroCount),
    ...table('weapon', namesOf(level.weapons), {
      uses: tally.weaponUses,
      'damage dealt': tally.weaponDamage,
      kills: tally.weaponKills,
    }),
    ...table('task', namesOf(level.tasks), { 'games completed': tally.completed }),
    ...table('event', level.events.map(eventName), { 'games fired': tally.fired }),
  ]
}

/** One table with a measurement to a row. Counts are totals over the run's games. */
export function csvOf(results: { job: Job; tally: Tally }[]): string {
  const rows = results.flatMap(({ job, tally }) => {
    const mission = compileMission(job.level, job.heroes)
    const party = mission.creatures.slice(0, mission.partySize).map(({ name }) => name)
    const run = [job.level.title, job.bot, party.join(', '), job.seed, tally.games]
    return rowsOf(mission, tally).map((row) => [...run, ...row])
  })
  return (
    BYTE_ORDER_MARK + [HEADINGS, ...rows].map((row) => `${row.map(cell).join(',')}\r\n`).join('')
  )
}
