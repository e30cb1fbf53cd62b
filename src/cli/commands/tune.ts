import { unique } from '@shared/base/lists'
import { counted, listed, quoted } from '@shared/base/text'
import { writeLevel } from '@shared/level/level-file'
import { RULESETS } from '@shared/registry/rulesets'
import type { Adjustment } from '@shared/simulation/adjustments'
import type { Analyst, Job } from '@shared/simulation/analyst'
import {
  everyAdjustment,
  toleranceFor,
  tune,
  type Rates,
  type Tuning,
} from '@shared/simulation/tune'
import { Command, InvalidArgumentError } from 'commander'
import { writeAtomically } from '../../main/files/disk'
import {
  CAVEAT,
  exactPercent,
  heading,
  loadJob,
  partyJson,
  winRateJson,
  winRateText,
  withBots,
  withRunOptions,
  type RunOptions,
} from '../bot-run'
import { EXIT, Failure, print, printJson, tell } from '../output'

interface Options extends RunOptions {
  target: number
  allSizes?: boolean
  lock?: string[]
  out?: string
}

function winRate(text: string): number {
  const [, number, sign] = /^(\d+\.?\d*|\.\d+)\s*(%?)$/.exec(text.trim()) ?? []
  const rate = Number(number) / (sign ? 100 : 1)
  if (rate <= 1) return rate
  throw new InvalidArgumentError(
    'It must be from 0 to 1, such as 0.6, or a percentage, such as 60%.',
  )
}

/** Without case, quotation marks or a possessive, and with a space at each end so that only whole words match. */
const wordsOf = (text: string) =>
  ` ${text
    .normalize()
    .toLowerCase()
    .replace(/['’]s\b/g, '')
    .replace(/[\s'’"“”()–-]+/g, ' ')
    .trim()} `

const mentions = ({ subject, kind }: Adjustment, lock: string) =>
  [subject, kind].some((it) => wordsOf(it).includes(wordsOf(lock)))

/** Enough to see which pieces take part. */
const GLANCE = { first: 0, count: 100 }

/** A misspelt lock would protect nothing. */
function mustKnowLocks(analyst: Analyst, job: Job, locks: string[]): void {
  if (locks.length === 0) return
  const all = everyAdjustment(analyst, job, analyst.playBatch({ ...job, bot: 'standard' }, GLANCE))
  const unknown = locks.filter((lock) => !all.some((it) => mentions(it, lock)))
  if (unknown.length === 0) return
  const choices = unique(all.flatMap(({ kind, subject }) => [kind, subject])).sort()
  const why = `tuning would change nothing called ${listed(unknown.map(quoted), 'or')}`
  const hint = choices.length > 0 ? ' Use words from one of these:' : ''
  throw new Failure([`--lock: ${why}.${hint}`, ...choices].join('\n  '), EXIT.unusable)
}

const ratesJson = (rates: Rates) => ({
  ...winRateJson(rates),
  parties: rates.parties.map((it) => partyJson(it, it)),
})

export const tuneCommand = withRunOptions(
  new Command('tune')
    .description('propose small changes that bring the win rate to a target')
    .argument('<file>', 'a level file')
    .requiredOption('--target <rate>', 'the win rate to aim for: 0.6 or 60%', winRate)
    .option('--all-sizes', 'aim at it for every size of party at once')
    .option(
      '--lock <words>',
      'leave alone whatever these words name, such as "round limit"; may be repeated',
      (words: string, others: string[] = []) => [...others, words],
    )
    .option('--out <file>', 'write the level with the best proposal applied'),
).action(async (file: string, options: Options) => {
  const { target, out, lock: locks = [] } = options
  const { ruleset, job, hasComments } = await loadJob(file, options)
  mustKnowLocks(ruleset.analyst, job, locks)
  const tuning = await withBots(options.workers, (pool, onProgress) =>
    tune(ruleset.analyst, pool, job, target, {
      forAllSizes: options.allSizes,
      isLocked: (adjustment) => locks.some((lock) => mentions(adjustment, lock)),
      onProgress,
      onFound: announcer(),
    }),
  )
  const { before, proposals } = tuning
  const best = proposals.at(0)
  const { reachesTarget } = best ?? before

  if (options.json) {
    printJson({
      target,
      before: ratesJson(before),
      reachesTarget,
      proposals: proposals.map((it) => ({
        changes: it.changes,
        ...ratesJson(it),
        reachesTarget: it.reachesTarget,
      })),
    })
  } else {
    print(`${heading(job)}\n${report(tuning, target).join('\n')}\n\n${CAVEAT}\n`)
  }

  if (out === undefined) return
  await writeAtomically(out, writeLevel(RULESETS, best?.level ?? job.level))
  if (hasComments) tell(`${file}: Its comments are left out of ${out}.`)
  const what = best ? 'the first proposal' : 'the level unchanged'
  tell(`Wrote ${what} to ${out}.${reachesTarget ? '' : ' It does not reach the target.'}`)
})

/** Tells of each proposal as it is found, since confirming it may take a while. */
function announcer(): (sofar: Tuning) => void {
  const told = new Set<string>()
  return ({ proposals }) => {
    for (const { changes, reachesTarget } of proposals) {
      const text = changes.join('; ')
      if (reachesTarget && !told.has(text)) tell(`Found, to be confirmed: ${text}`)
      if (reachesTarget) told.add(text)
    }
  }
}

function conclusion({ before, proposals }: Tuning): string {
  const { length } = before.parties
  const near = `within ${Math.round(100 * toleranceFor(length))} points of the target${length > 1 ? ' for every size of party' : ''}`
  if (before.reachesTarget) return `It is already ${near}.`
  if (proposals.length === 0)
    return 'No proposal reaches the target: there is no small change to try that brings it nearer.'
  return proposals[0].reachesTarget
    ? `Each of these comes ${near}, on fresh seeds:`
    : 'No proposal reaches the target. The nearest, on fresh seeds:'
}

const rateLines = (start: string, { parties }: Rates) =>
  parties.map((it) => {
    const party = parties.length > 1 ? ` with ${counted(it.heroes!.length, 'Hero', 'Heroes')}` : ''
    return `${start} ${winRateText(it)}${party}`
  })

function report(tuning: Tuning, target: number): string[] {
  return [
    ...rateLines('  Win rate:', tuning.before),
    `  Target: ${exactPercent(target)}`,
    '',
    conclusion(tuning),
    ...tuning.proposals.flatMap((it, at) => [
      `  ${at + 1}. ${it.changes.join('\n     ')}`,
      ...rateLines('       Wins', it),
    ]),
  ]
}
