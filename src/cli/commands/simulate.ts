import { amountText, formatCount, listed } from '@shared/base/text'
import { readLevelOrCampaign } from '@shared/campaign/campaign-file'
import { RULESETS } from '@shared/registry/rulesets'
import {
  findingsOf,
  gravestOf,
  usualGames,
  type Analyst,
  type Job,
  type Result,
} from '@shared/simulation/analyst'
import { csvOf } from '@shared/simulation/csv'
import { experiments } from '@shared/simulation/experiments'
import type { Finding } from '@shared/simulation/finder'
import { caveat, rangeText, RUNGS, skillOrLuck } from '@shared/simulation/ladder'
import {
  MOST_FOR_EVERY_PARTY,
  partyFindings,
  playParties,
  sharesOf,
} from '@shared/simulation/parties'
import { canPractise, practise } from '@shared/simulation/practice'
import { simulate, type GamePool } from '@shared/simulation/simulate'
import { totalRounds, type AnyTally } from '@shared/simulation/tally'
import { firingText, NO_TENSION, type Chart, type Tension } from '@shared/simulation/tension'
import { Command } from 'commander'
import { readBytes, writeAtomically } from '../../main/files/disk'
import {
  CAVEAT,
  heading,
  loadJob,
  winRateJson,
  winRateText,
  withBots,
  withRunOptions,
  type SimulateOptions,
} from '../bot-run'
import { mustSpare, wholeNumber } from '../input'
import { printJson, printParts, titled, type ShowProgress } from '../output'
import { simulateCampaign } from './simulate-campaign'

const GAMES = { min: 1, max: 1_000_000_000 }
const ONE_OF_TWO = 'Add --ladder for the range from a first try to practised play.'
const MOST_COLUMNS = 8

export const simulateCommand = withRunOptions(
  new Command('simulate')
    .description('let bots play a level, and report how hard it is and why')
    .argument('<file>', 'a level or campaign file')
    .option(
      '--games <count>',
      'how many games to play (default: 10000, or 1000 of a slow game)',
      wholeNumber(GAMES),
    ),
)
  .option('--ladder', 'also let the random, standard and practised bots play the same dice')
  .option('--parties', `also try every party, of up to ${MOST_FOR_EVERY_PARTY} Heroes`)
  .option('--what-if', 'also play it with one thing taken away at a time')
  .option('--csv <file>', 'also write every count to this file, for a spreadsheet')
  .action(async (file: string, options: SimulateOptions) => {
    const read = readLevelOrCampaign(RULESETS, await readBytes(file), file)
    if ('campaign' in read) return simulateCampaign(file, read.campaign, options)
    const { ruleset, job } = await loadJob(file, options)
    if (options.csv !== undefined) await mustSpare([file], [options.csv])
    const { analyst, words } = ruleset
    const { tally, seconds, runs, parties, whatIfs } = await withBots(
      options.workers,
      (pool, show) => playAll(analyst, pool, job, options, show),
    )
    const ladder = Object.fromEntries(runs.map((run) => [run.job.bot, run.tally]))
    const isSolved = runs.some((run) => run.job.knowledge?.isSolved)
    const skill = skillOrLuck(ladder)
    const shares = sharesOf(parties)
    const others = runs.slice(1).flatMap((run) => gravestOf(analyst, run))
    const findings = findingsOf(analyst, job, tally, ladder, [...others, ...partyFindings(shares)])
    const tension = analyst.tension?.(job, tally) ?? NO_TENSION
    if (options.json) {
      const { lost, stalled, decisions, lossCauses } = tally
      const counts = { ...winRateJson(tally), lost, stalled, decisions, seconds }
      printJson({
        ...{ ...counts, lossCauses, findings, whatIfs, tension, isSolved },
        ladder: skill && {
          ...skill,
          bots: runs.map((run) => ({ bot: run.job.bot, ...winRateJson(run.tally) })),
        },
        parties: options.parties && shares.map((it) => ({ heroes: it.heroes, ...winRateJson(it) })),
      })
    } else {
      const range = ladder.practised
        ? [`  From a first try to practised: ${rangeText(ladder.standard, ladder.practised)}`]
        : []
      const rungs = runs.map((run) => `${run.job.bot}: ${winRateText(run.tally)}`)
      const parts = [
        [heading(job), ...range, ...summary(tally, words.round)],
        section('Findings', findings),
        ...tensionText(tension, words.round),
        titled('Skill or luck', skill ? [`${skill.verdict} ${skill.detail}`, ...rungs] : []),
        titled(
          'Parties, by the standard bot',
          shares.map((it) => `${listed(it.heroes)}: ${winRateText(it)}`),
        ),
        section('What if', whatIfs),
        [
          CAVEAT,
          canPractise(analyst) && !ladder.practised
            ? ONE_OF_TWO
            : caveat(canPractise(analyst), isSolved),
        ],
      ]
      printParts(parts)
    }
    if (options.csv !== undefined) {
      await writeAtomically(options.csv, csvOf(ruleset, [...runs, ...parties]))
    }
  })

async function playAll(
  analyst: Analyst,
  pool: GamePool,
  asked: Job,
  options: SimulateOptions,
  show: ShowProgress,
) {
  const count = options.games ?? usualGames(analyst)
  async function run(bot: string) {
    const job = await practise(
      pool,
      { ...asked, bot },
      { onProgress: (share) => show(share, 'Practising') },
    )
    const began = performance.now()
    const tally = await simulate(pool, job, count, {
      onProgress: ({ games }) => show(games / count, 'Playing'),
    })
    return { job, tally, seconds: (performance.now() - began) / 1000 }
  }

  const main = await run(asked.bot)
  const runs: Result[] = [main]
  // The practised figure is one end of a range, and the other bots take little more time.
  if (options.ladder || asked.bot === 'practised')
    for (const bot of Object.keys(RUNGS).reverse())
      if (bot !== asked.bot && bot in analyst.bots) runs.push(await run(bot))
  const parties: Result[] = []
  const following = { onProgress: show }
  if (options.parties)
    for await (const party of playParties(analyst, pool, main, following)) parties.push(party)
  const whatIfs =
    options.whatIf && (await experiments(analyst, pool, main.job, main.tally, following))
  return { ...main, runs, parties, whatIfs: whatIfs || undefined }
}

function summary(tally: AnyTally, unit: string): string[] {
  const { won, lost, stalled, winsByRound, lossesByRound, lossCauses } = tally
  const line = (label: string, count: number, byRound: number[]) => {
    const rounds = totalRounds(byRound)
    const length = rounds > 0 ? `, after ${(rounds / count).toFixed(1)} ${unit}s on average` : ''
    return `  ${label}: ${formatCount(count)}${length}`
  }
  return [
    `  Win rate: ${winRateText(tally)}`,
    line('Won', won, winsByRound),
    line('Lost', lost, lossesByRound),
    ...Object.entries(lossCauses)
      .sort(([, a], [, b]) => b - a)
      .map(([cause, count]) => `    ${formatCount(count)}: ${cause}`),
    line('Stalled', stalled, []),
  ]
}

const section = (title: string, findings: Finding[] = []): string[] =>
  titled(
    title,
    findings.flatMap(({ text, evidence }) => [text, `  ${evidence}`]),
  )

/** As a table, with some of the rounds for its columns. */
function chartsText(charts: Chart[], unit: string): string[] {
  const last = Math.max(charts.at(0)?.inWins.length ?? 0, charts.at(0)?.inLosses.length ?? 0) - 1
  if (last < 0) return []
  const step = Math.ceil(last / MOST_COLUMNS)
  const rounds = [...Array.from({ length: Math.ceil(last / step) }, (_, at) => at * step), last]
  const row = (cells: string[], label: string) =>
    `${cells.map((it) => it.padStart(7)).join('')}  ${label}`
  const line = (values: number[], label: string) =>
    values.length > 0
      ? [
          row(
            rounds.map((round) => amountText(values[round])),
            label,
          ),
        ]
      : []
  return [
    row(rounds.map(String), `(${unit})`),
    ...charts.flatMap(({ name, inWins, inLosses }) => [
      ...line(inWins, `${name}, in wins`),
      ...line(inLosses, `${name}, in losses`),
    ]),
  ]
}

const tensionText = ({ margins, charts, events }: Tension, unit: string): string[][] => [
  titled(
    'How close a win is, on average',
    margins.map(({ name, text }) => `${name}: ${text}`),
  ),
  titled(`Averages by ${unit}`, chartsText(charts, unit)),
  titled(
    'Events',
    events.map((it) => `${it.name}: ${firingText(it)}`),
  ),
]
