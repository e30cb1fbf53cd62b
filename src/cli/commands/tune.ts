import { writeLevel } from '@shared/level/level-file'
import { RULESETS } from '@shared/registry/rulesets'
import { isOnTarget, tune, type Tuning } from '@shared/simulation/tune'
import { Command, InvalidArgumentError } from 'commander'
import { writeAtomically } from '../../main/files/disk'
import {
  CAVEAT,
  exactPercent,
  heading,
  loadJob,
  winRateJson,
  winRateText,
  withBots,
  withRunOptions,
  type RunOptions,
} from '../bot-run'
import { print, printJson, tell } from '../output'

interface Options extends RunOptions {
  target: number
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

export const tuneCommand = withRunOptions(
  new Command('tune')
    .description('propose small changes that bring the win rate to a target')
    .argument('<file>', 'a level file')
    .requiredOption('--target <rate>', 'the win rate to aim for: 0.6 or 60%', winRate)
    .option('--out <file>', 'write the level with the best proposal applied'),
).action(async (file: string, options: Options) => {
  const { target, out } = options
  const { ruleset, job, hasComments } = await loadJob(file, options)
  const tuning = await withBots(options.workers, (pool, onProgress) =>
    tune(ruleset.analyst, pool, job, target, { onProgress }),
  )
  const { before, proposals } = tuning
  const best = proposals.at(0)
  const reachesTarget = isOnTarget(best ?? before, target)

  if (options.json) {
    printJson({
      target,
      before: winRateJson(before),
      reachesTarget,
      proposals: proposals.map((it) => ({
        changes: it.changes,
        ...winRateJson(it),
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

function conclusion({ before, proposals }: Tuning, target: number): string {
  if (isOnTarget(before, target)) return 'It is already within 3 points of the target.'
  if (proposals.length === 0)
    return 'No proposal reaches the target: there is no small change to try.'
  return proposals[0].reachesTarget
    ? 'Each of these comes within 3 points of the target, on fresh seeds:'
    : 'No proposal reaches the target. The nearest, on fresh seeds:'
}

function report(tuning: Tuning, target: number): string[] {
  return [
    `  Win rate: ${winRateText(tuning.before)}`,
    `  Target: ${exactPercent(target)}`,
    '',
    conclusion(tuning, target),
    ...tuning.proposals.map(
      (it, at) => `  ${at + 1}. ${it.changes.join('\n     ')}\n       Wins ${winRateText(it)}`,
    ),
  ]
}
