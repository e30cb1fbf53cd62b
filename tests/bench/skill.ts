// How well the bots play: against perfect play, against the expert, and after edits that can only help.
import { THIS_THREAD } from '@shared/registry/analysts'
import { practise } from '@shared/simulation/practice'
import { simulate } from '@shared/simulation/simulate'
import { produce } from 'immer'
import { readFileSync } from 'node:fs'
import { readLevel } from '../support/rulesets'
import { solvedLevels } from '../support/solved'

const GAMES = 4000
/** Points below perfect play, on average and at worst. */
const GAPS = { standard: [9, 35], practised: [2, 8] }
/** The first release's levels, and its expert's win rate on each with four Heroes, from 100 games. */
const EXPERT = {
  'docking-arm': 97,
  'cargo-bay': 96,
  'lift-shaft': 99,
  'habitat-ring': 98,
  'reactor-span': 91,
  'command-deck': 91,
}
const MOST_BELOW = 4

const HELPS = {
  'a round more': (level) => void level.trackers[0].limit++,
  'a point more health': (level) => level.heroes.forEach((hero) => hero.health++),
}

const cpuSeconds = () => (process.cpuUsage().user + process.cpuUsage().system) / 1e6
const tenths = (figure: number) => Number(figure.toFixed(1))

async function measure(level, bot: string) {
  const began = cpuSeconds()
  const job = await practise(THIS_THREAD, { level, bot, seed: 1 })
  const ready = cpuSeconds()
  const { won } = await simulate(THIS_THREAD, job, GAMES)
  return {
    rate: (100 * won) / GAMES,
    practice: ready - began,
    perGame: (cpuSeconds() - ready) / GAMES,
    isSolved: job.knowledge?.isSolved,
  }
}

/** `cost` is the time of practice, as a share of that of 100,000 standard games. */
async function both(level) {
  await simulate(THIS_THREAD, { level, bot: 'standard', seed: 2 }, 1000)
  const [standard, practised] = [
    await measure(level, 'standard'),
    await measure(level, 'practised'),
  ]
  return { standard, practised, cost: practised.practice / (100_000 * standard.perGame) }
}

function mustHold(isMet: boolean, target: string) {
  if (isMet) return
  console.error(`Missed: ${target}`)
  process.exitCode = 1
}

async function againstPerfectPlay() {
  const runs = []
  for (const { level, perfect } of solvedLevels()) runs.push({ perfect, ...(await both(level)) })
  const rows = Object.entries(GAPS).map(([bot, targets]) => {
    const gaps = runs.map((run) => 100 * run.perfect - run[bot].rate)
    const [average, worst] = [gaps.reduce((a, b) => a + b) / gaps.length, Math.max(...gaps)]
    mustHold(average <= targets[0] && worst <= targets[1], `${bot}'s gap to perfect play`)
    return [bot, { average: tenths(average), worst: tenths(worst), targets: targets.join(', ') }]
  })
  console.table(Object.fromEntries(rows))
  const cost = Math.max(...runs.map((run) => run.cost))
  const solved = runs.filter((run) => run.practised.isSolved).length
  console.log(`${solved} of ${runs.length} solved, at a cost of at most ${cost.toFixed(2)}.`)
  mustHold(cost <= 1, 'the cost of solving')
}

async function againstTheExpert() {
  const rows = []
  for (const [at, [name, expert]] of Object.entries(EXPERT).entries()) {
    const { level } = readLevel(readFileSync(`tests/fixtures/levels/${name}.s47.json`), name)
    const { standard, practised, cost } = await both(level)
    const [edit, help] = Object.entries(HELPS)[at % 2]
    const helped = await measure(produce(level, help), 'practised')
    mustHold(practised.rate >= expert - MOST_BELOW, `${name} against the expert`)
    mustHold(helped.rate >= practised.rate - MOST_BELOW, `${name} with ${edit}`)
    mustHold(cost <= 1, `the cost of practice on ${name}`)
    rows.push({
      name,
      standard: tenths(standard.rate),
      expert,
      practised: tenths(practised.rate),
      helped: `${tenths(helped.rate)} with ${edit}`,
      'practice (s)': tenths(practised.practice),
      cost: Number(cost.toFixed(2)),
      'games/s': Math.round(1 / practised.perGame),
    })
  }
  console.table(rows)
}

export default async function bench() {
  await againstPerfectPlay()
  await againstTheExpert()
}
