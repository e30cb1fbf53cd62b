// What two runs say about two versions of a level.
import { listed, listedBriefly, pointsText } from '../base/text'
import type { Analyst, Job } from './analyst'
import { partyOf } from './simulate'
import { difference, type Share } from './statistics'

interface Run {
  job: Job
  tally: Share
}

function leftOut(analyst: Analyst, job: Job): string {
  const party = partyOf(analyst, job)
  const others = analyst.heroes(job.level).filter((name) => !party.includes(name))
  return JSON.stringify(others.sort())
}

/** Renaming or replacing a Hero who plays is an edit to the level, so it is still the same party. */
function isSameParty(analyst: Analyst, a: Job, b: Job): boolean {
  const [first, second] = [partyOf(analyst, a), partyOf(analyst, b)]
  if (first.length !== second.length) return false
  return first.every((name) => second.includes(name)) || leftOut(analyst, a) === leftOut(analyst, b)
}

/** Practising a level twice gives win rates about this far apart, unless it is solved. */
export const practiceNoise = (...jobs: Job[]): number =>
  jobs.some(({ knowledge }) => knowledge && !knowledge.isSolved) ? 0.03 : 0

/** A gap is put down to the level only if nothing else differs. */
export function comparison(analyst: Analyst, before: Run, after: Run) {
  const { bot, level } = before.job
  const needed = [
    ...(bot === after.job.bot ? [] : [`the ${bot} bot`]),
    ...(isSameParty(analyst, before.job, after.job)
      ? []
      : [`a party of ${listedBriefly(partyOf(analyst, before.job))}`]),
  ]
  if (needed.length > 0) {
    const detail = `To compare, go back to ${listed(needed)}, or pin this result instead.`
    return { verdict: 'Not measured the same way', detail }
  }
  if (analyst.sameRules(level, after.job.level))
    return { verdict: 'No difference', detail: 'Nothing that affects play has changed.' }

  const { change, interval } = difference(
    before.tally,
    after.tally,
    practiceNoise(before.job, after.job),
  )
  const [low, high] = interval
  return {
    verdict: low > 0 ? 'Easier now' : high < 0 ? 'Harder now' : 'No clear difference',
    detail: `${pointsText(change)} points, likely ${pointsText(low)} to ${pointsText(high)}`,
  }
}
