import { counted, percentsApart, pointsText } from '../base/text'
import type { AnyLevel } from '../level/ruleset'
import { interleaved } from './adjustments'
import type { Analyst, Job, WhatIf } from './analyst'
import { practiceNoise } from './comparison'
import { mostTellingFirst, type Finding, type Weighed } from './finder'
import { practise } from './practice'
import { reseeded, simulate, type Following, type GamePool } from './simulate'
import { difference, rateOf, type Share } from './statistics'
import type { AnyTally } from './tally'

export const MOST_EXPERIMENTS = 8
const MOST_GAMES = 4000
/** Two win rates are "the same" only if the whole interval of their difference is this near 0. */
const SAME = 0.04

/** Says no more about a what-if than its interval supports. */
export function verdict(premise: string, before: Share, after: Share, noise = 0): Weighed {
  const { change, interval } = difference(before, after, noise)
  const [low, high] = interval
  const [from, to] = percentsApart([rateOf(before), rateOf(after)])
  const isClear = low > 0 || high < 0
  const isSmall = low >= -SAME && high <= SAME
  const moves = change > 0 ? 'rises' : 'falls'
  const says = isClear
    ? `the win rate ${isSmall ? `${moves} only slightly` : `${moves} from ${from} to ${to}`}`
    : isSmall
      ? 'the win rate is the same'
      : 'the difference is unclear: it needs more games'
  return {
    text: `${premise} ${says}.`,
    evidence: `${to} of ${counted(after.games, 'game')} against ${from}: ${pointsText(change)} points (95% interval ${pointsText(low)} to ${pointsText(high)}).`,
    weight: isClear || isSmall ? Math.abs(change) : -1,
  }
}

/** Plays the level with one thing taken away at a time, and compares each with the run in `tally`. */
export async function tryWhatIfs(
  analyst: Analyst,
  pool: GamePool,
  job: Job,
  tally: AnyTally,
  { signal, onProgress }: Following = {},
  mostGames = MOST_GAMES,
): Promise<Weighed[]> {
  if (tally.games === 0) return []
  const whatIfs = interleaved(
    analyst.whatIfs(job, tally).map((kind) => kind.sort((a, b) => b.use - a.use)),
  ).slice(0, 4 * MOST_EXPERIMENTS)
  const chosen: (WhatIf & { level: AnyLevel })[] = []
  for (const whatIf of whatIfs) {
    const level = chosen.length < MOST_EXPERIMENTS && whatIf.variant()
    if (level && analyst.blockers(level, job.heroes).length === 0) chosen.push({ ...whatIf, level })
  }

  // No longer than the run itself, which may be a slow bot's; on other dice, as the interval assumes.
  const games = Math.min(tally.games, mostGames)
  const found: Weighed[] = []
  for (const { premise, path, level } of chosen) {
    onProgress?.(
      found.length / chosen.length,
      `Trying it ${premise.replace(/^W/, 'w').replace(/,$/, '')}`,
    )
    const from = job.knowledge
    const changed = await practise(pool, { ...job, level }, { from, isBrief: true, signal })
    const after = await simulate(pool, reseeded(changed, 1), games, { signal })
    if (signal?.aborted) return found
    const { evidence, ...rest } = verdict(premise, tally, after, practiceNoise(job, changed))
    const by = `By the ${job.bot} bot${from ? ', after brief practice on the change' : ''}.`
    found.push({ ...rest, evidence: `${evidence} ${by}`, path })
  }
  onProgress?.(1, 'Done')
  return found
}

/** Every what-if's result, the largest change first. */
export const experiments = async (...given: Parameters<typeof tryWhatIfs>): Promise<Finding[]> =>
  mostTellingFirst(await tryWhatIfs(...given))

/** Weighs what-ifs against other findings. They share a topic, so only the largest change is shown, if it is large. */
export const tellingWhatIfs = (whatIfs: Weighed[]): Weighed[] =>
  whatIfs.map((it) => ({ ...it, weight: 0.35 + it.weight, topic: 'what if' }))
