// What two runs say about two versions of a level.
import { listed, listedBriefly, pointsText } from '../base/text'
import { analystOf } from '../registry/analysts'
import type { Job } from './analyst'
import { partyOf } from './simulate'
import { difference, type Share } from './statistics'

interface Run {
  job: Job
  tally: Share
}

const leftOut = (job: Job): string =>
  JSON.stringify(
    analystOf(job.level)
      .heroes(job.level)
      .filter((name) => !partyOf(job).includes(name))
      .sort(),
  )

/** Renaming or replacing a Hero who plays is an edit to the level, so it is still the same party. */
function isSameParty(a: Job, b: Job): boolean {
  const [first, second] = [partyOf(a), partyOf(b)]
  if (first.length !== second.length) return false
  return first.every((name) => second.includes(name)) || leftOut(a) === leftOut(b)
}

/** A gap is put down to the level only if nothing else differs. */
export function comparison(before: Run, after: Run): { verdict: string; detail: string } {
  const { bot, level } = before.job
  const needed = [
    ...(bot === after.job.bot ? [] : [`the ${bot} bot`]),
    ...(isSameParty(before.job, after.job)
      ? []
      : [`a party of ${listedBriefly(partyOf(before.job))}`]),
  ]
  if (needed.length > 0) {
    const detail = `To compare, go back to ${listed(needed)}, or pin this result instead.`
    return { verdict: 'Not measured the same way', detail }
  }
  if (analystOf(level).sameRules(level, after.job.level))
    return { verdict: 'No difference', detail: 'Nothing that affects play has changed.' }

  const { change, interval } = difference(before.tally, after.tally)
  const [low, high] = interval
  return {
    verdict: low > 0 ? 'Easier now' : high < 0 ? 'Harder now' : 'No clear difference',
    detail: `${pointsText(change)} points, likely ${pointsText(low)} to ${pointsText(high)}`,
  }
}
