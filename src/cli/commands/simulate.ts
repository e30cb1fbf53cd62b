import { formatCount } from '@shared/base/text'
import { findingsOf, usualGames } from '@shared/simulation/analyst'
import { csvOf } from '@shared/simulation/csv'
import { experiments } from '@shared/simulation/experiments'
import type { Finding } from '@shared/simulation/finder'
import { simulate } from '@shared/simulation/simulate'
import type { AnyTally } from '@shared/simulation/tally'
import { Command } from 'commander'
import { writeAtomically } from '../../main/files/disk'
import {
  CAVEAT,
  heading,
  loadJob,
  winRateJson,
  winRateText,
  withBots,
  withRunOptions,
  type RunOptions,
} from '../bot-run'
import { mustSpare, wholeNumber } from '../input'
import { print, printJson } from '../output'

interface Options extends RunOptions {
  games?: number
  whatIf?: boolean
  csv?: string
}

const GAMES = { min: 1, max: 1_000_000_000 }

export const simulateCommand = withRunOptions(
  new Command('simulate')
    .description('let bots play a level, and report how hard it is and why')
    .argument('<file>', 'a level file')
    .option(
      '--games <count>',
      'how many games to play (default: 10000, or 1000 of a slow game)',
      wholeNumber(GAMES),
    ),
)
  .option('--what-if', 'also play it with one thing taken away at a time')
  .option('--csv <file>', 'also write every count to this file, for a spreadsheet')
  .action(async (file: string, options: Options) => {
    const { ruleset, job } = await loadJob(file, options)
    if (options.csv !== undefined) await mustSpare([file], [options.csv])
    const count = options.games ?? usualGames(ruleset.analyst)
    const { tally, seconds, whatIfs } = await withBots(
      options.workers,
      async (pool, onProgress) => {
        const began = performance.now()
        const tally = await simulate(pool, job, count, {
          onProgress: ({ games }) => onProgress(games / count, 'Playing'),
        })
        const seconds = (performance.now() - began) / 1000
        const whatIfs =
          options.whatIf && (await experiments(ruleset.analyst, pool, job, tally, { onProgress }))
        return { tally, seconds, whatIfs: whatIfs || undefined }
      },
    )
    const findings = findingsOf(ruleset.analyst, job, tally)
    if (options.json) {
      const { lost, stalled, decisions, lossCauses } = tally
      const counts = { ...winRateJson(tally), lost, stalled, decisions, seconds }
      printJson({ ...counts, lossCauses, findings, whatIfs })
    } else {
      const parts = [
        [heading(job), ...summary(tally, ruleset.words.round)],
        section('Findings', findings),
        section('What if', whatIfs),
        [CAVEAT],
      ]
      print(`${parts.flatMap((lines) => lines.join('\n') || []).join('\n\n')}\n`)
    }
    if (options.csv !== undefined)
      await writeAtomically(options.csv, csvOf(ruleset, [{ job, tally }]))
  })

function summary(tally: AnyTally, unit: string): string[] {
  const { won, lost, stalled, winsByRound, lossesByRound, lossCauses } = tally
  const line = (label: string, count: number, byRound: number[]) => {
    const rounds = byRound.reduce((total, games, round) => total + games * round, 0)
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

function section(title: string, findings: Finding[] = []): string[] {
  const lines = findings.map(({ text, evidence }) => `  ${text}\n    ${evidence}`)
  return lines.length > 0 ? [title, ...lines] : []
}
