// What `simulate` does with a campaign: the win rate of each level, for each size of party.
import { clipped, counted } from '@shared/base/text'
import type { Campaign } from '@shared/campaign/campaign-file'
import { unlessFileError } from '@shared/format/file-error'
import { usualGames, type Job } from '@shared/simulation/analyst'
import { practise } from '@shared/simulation/practice'
import { inTurns } from '@shared/simulation/runner'
import { eachSize, simulate } from '@shared/simulation/simulate'
import { rateOf, type Share } from '@shared/simulation/statistics'
import { dirname, join } from 'node:path'
import { locateLevel } from '../../main/files/campaign-folder'
import {
  CAVEAT,
  exactPercent,
  loadJob,
  partyJson,
  withBots,
  type SimulateOptions,
} from '../bot-run'
import { EXIT, Failure, print, printJson, tell } from '../output'

interface Row {
  /** As the campaign lists it. */
  file: string
  title: string
  parties: { job: Job; share: Share }[]
  error?: string
}

const BAR_WIDTH = 10
const TITLE_WIDTH = 30

export async function simulateCampaign(file: string, campaign: Campaign, options: SimulateOptions) {
  const { heroes, ladder, parties, whatIf, csv, bot, seed } = options
  for (const [flag, value] of Object.entries({ heroes, ladder, parties, 'what-if': whatIf, csv })) {
    if (value !== undefined)
      throw new Failure(`--${flag} is for one level, and ${file} is a campaign.`, EXIT.unusable)
  }
  if (campaign.levels.length === 0) tell(`${file}: The campaign has no levels.`)
  const rows: Row[] = []
  for (const path of campaign.levels) rows.push(await rowFor(file, path, options))

  const runs = rows.flatMap(({ parties }) => parties)
  await withBots(options.workers, (pool, onProgress) => {
    let done = 0
    return inTurns(runs, pool.size, async ({ job, share }) => {
      onProgress(done / runs.length, `Playing ${job.level.title}`)
      share.won = (await simulate(pool, await practise(pool, job), share.games)).won
      done++
    })
  })

  if (options.json) {
    const levels = rows.map((row) => ({
      ...row,
      parties: row.parties.map(({ job, share }) => partyJson(job, share)),
    }))
    return printJson({ levels })
  }
  const heading = `${campaign.title.trim() || file}: the ${bot} bot, seed ${seed}`
  print(`${[heading, '', ...table(rows), '', CAVEAT].join('\n')}\n`)
}

/** A level that cannot be played is told of, and sets the exit code, but the rest go on. */
async function rowFor(campaign: string, file: string, options: SimulateOptions): Promise<Row> {
  try {
    await locateLevel(campaign, file)
    const { ruleset, job } = await loadJob(join(dirname(campaign), file), options)
    const games = options.games ?? usualGames(ruleset.analyst)
    const parties = eachSize(ruleset.analyst, job).map((job) => ({ job, share: { won: 0, games } }))
    return { file, title: job.level.title, parties }
  } catch (error) {
    const { message } = error instanceof Failure ? error : unlessFileError(error)
    const exitCode = error instanceof Failure ? error.exitCode : EXIT.unusable
    tell(message)
    process.exitCode = Math.max(Number(process.exitCode ?? EXIT.done), exitCode)
    return { file, title: file, parties: [], error: message }
  }
}

/** Each rate has a bar, so that a column reads as a curve. */
function table(rows: Row[]): string[] {
  const sizeOf = ({ job }: Row['parties'][number]) => job.heroes!.length
  const sizes = [...new Set(rows.flatMap(({ parties }) => parties.map(sizeOf)))].sort(
    (a, b) => a - b,
  )
  const cell = (share?: Share) =>
    share
      ? `${exactPercent(rateOf(share)).padStart(6)} ${'█'.repeat(Math.round(BAR_WIDTH * rateOf(share)))}`
      : '     –'
  const lines = [
    ['', ...sizes.map((size) => (size > 0 ? counted(size, 'Hero', 'Heroes') : 'Win rate'))],
    ...rows.map(({ file, title, parties, error }, at) => [
      `${at + 1}. ${clipped(title.replace(/\s+/g, ' ').trim() || file, TITLE_WIDTH)}`,
      ...(error
        ? ['not played']
        : sizes.map((size) => cell(parties.find((it) => sizeOf(it) === size)?.share))),
    ]),
  ]
  const width = Math.max(...lines.map(([name]) => name.length))
  return lines.map(([name, ...cells]) =>
    [name.padEnd(width), ...cells.map((it) => it.padEnd(BAR_WIDTH + 7))].join('  ').trimEnd(),
  )
}
