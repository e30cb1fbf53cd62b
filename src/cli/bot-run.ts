// What the commands that run bots share: their options, their workers, and the words for a run.
import { unique } from '@shared/base/lists'
import { counted, finePercent, listed, percentsApart, quoted } from '@shared/base/text'
import { WorkerPool, type Thread } from '@shared/base/worker-pool'
import { THIS_THREAD } from '@shared/registry/analysts'
import { RULESETS } from '@shared/registry/rulesets'
import type { Job } from '@shared/simulation/analyst'
import { partyOf, playingOn, type GamePool, type GameWorkers } from '@shared/simulation/simulate'
import { rateOf, wilson, type Share } from '@shared/simulation/statistics'
import nodeEndpoint from 'comlink/dist/esm/node-adapter'
import { Option, type Command } from 'commander'
import { availableParallelism } from 'node:os'
import { Worker } from 'node:worker_threads'
import { loadLevel, mustPlay, wholeNumber } from './input'
import { EXIT, Failure, withProgress, type ShowProgress } from './output'

export interface RunOptions {
  seed: number
  heroes?: string
  bot: string
  workers: number
  json?: boolean
}

export interface SimulateOptions extends RunOptions {
  games?: number
  ladder?: boolean
  parties?: boolean
  whatIf?: boolean
  csv?: string
}

/** The build puts the worker beside this code. */
const WORKER_FILE = 'worker.js'
const SEEDS = { min: Number.MIN_SAFE_INTEGER, max: Number.MAX_SAFE_INTEGER }
const WORKERS = { min: 1, max: 256 }
const BOT_NAMES = unique(
  Object.values(RULESETS).flatMap(({ analyst }) => Object.keys(analyst.bots)),
)

export const CAVEAT = 'Bots estimate difficulty. They are not people, who may do better or worse.'

export const withRunOptions = (command: Command): Command =>
  withBotOptions(
    command.option('--heroes <party>', 'the first N Heroes, or NAME,NAME (default: all)'),
  )

export function withBotOptions(command: Command): Command {
  return command
    .addOption(new Option('--bot <bot>', 'who plays').choices(BOT_NAMES).default('standard'))
    .option('--seed <number>', 'the same seed gives the same results', wholeNumber(SEEDS), 1)
    .addOption(
      new Option('--workers <count>', 'how many threads play')
        .argParser(wholeNumber(WORKERS))
        .default(availableParallelism(), 'one for each core'),
    )
    .option('--json', 'print the results as JSON')
}

function chosenFrom(file: string, names: string[], text: string): string[] {
  const refusal = (why: string) => new Failure(`--heroes: ${why}`, EXIT.unusable)
  if (/^\s*-?\d+\s*$/.test(text)) {
    if (Number(text) >= 1 && Number(text) <= names.length) return names.slice(0, Number(text))
    const has = counted(names.length, 'Hero', 'Heroes')
    throw refusal(`${file} has ${has}, so a party of ${text} is not possible.`)
  }
  const plain = (name: string) => name.trim().toLowerCase()
  const wanted = names.includes(text) ? [text] : text.split(',')
  return unique(
    wanted.map((name) => {
      const found = names.includes(name) ? name : names.find((it) => plain(it) === plain(name))
      if (found !== undefined) return found
      throw refusal(`${file} has no Hero called ${quoted(name.trim())}. It has ${listed(names)}.`)
    }),
  )
}

export async function loadJob(file: string, { heroes, bot, seed }: RunOptions) {
  const { level, hasComments } = await loadLevel(file)
  const ruleset = RULESETS[level.ruleset]
  const { analyst } = ruleset
  const bots = Object.keys(analyst.bots)
  if (!bots.includes(bot)) {
    const why = `${file} is for ${ruleset.name}, which has no ${bot} bot`
    throw new Failure(`--bot: ${why}. Choose ${listed(bots, 'or')}.`, EXIT.unusable)
  }
  const names = analyst.heroes(level)
  // With no Heroes at all, it is the level that is at fault, unless its game has none.
  const party = heroes !== undefined && names[0] ? chosenFrom(file, names, heroes) : undefined
  mustPlay(file, analyst.blockers(level, party))
  if (heroes !== undefined && names.length === 0) {
    const why = `${file} is for ${ruleset.name}, which has no party to choose`
    throw new Failure(`--heroes: ${why}. Leave it out.`, EXIT.unusable)
  }
  const job: Job = { level, heroes: partyOf(analyst, { level, heroes: party }), bot, seed }
  return { ruleset, job, hasComments }
}

function startThread(): Thread {
  const worker = new Worker(new URL(WORKER_FILE, import.meta.url))
  const thread = {
    ...nodeEndpoint(worker),
    terminate: () => worker.terminate(),
    onerror(cause: Error): void {
      throw cause
    },
  }
  worker.on('error', (cause) => thread.onerror(cause))
  return thread
}

/** Lends `use` a pool of that many threads, and a line on which to show its progress. */
export function withBots<T>(
  threads: number,
  use: (pool: GamePool, onProgress: ShowProgress) => Promise<T>,
): Promise<T> {
  const workers: GameWorkers = new WorkerPool(startThread, 'The bots stopped.', threads)
  const pool = threads === 1 ? THIS_THREAD : playingOn(workers)
  return workers.during(() => withProgress((onProgress) => use(pool, onProgress)))
}

export const heading = ({ level, heroes = [], bot, seed }: Job): string =>
  `${level.title}: the ${bot} bot${heroes.length > 0 ? ` with ${listed(heroes)}` : ''}, seed ${seed}`

export const exactPercent = (share: number): string => finePercent(share, 1)

export function winRateText(share: Share): string {
  const [low, high] = percentsApart(wilson(share), 1)
  const rate = exactPercent(rateOf(share))
  return `${rate} of ${counted(share.games, 'game')} (95% interval ${low} to ${high})`
}

export const winRateJson = ({ won, games }: Share) => ({
  games,
  won,
  winRate: won / games,
  interval: wilson({ won, games }),
})

/** `heroes` is the size of the party, which is 0 in a game that has none. */
export const partyJson = ({ heroes = [] }: Pick<Job, 'heroes'>, share: Share) => ({
  heroes: heroes.length,
  names: heroes,
  ...winRateJson(share),
})
