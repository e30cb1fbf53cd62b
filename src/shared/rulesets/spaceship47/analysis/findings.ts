import type { Path } from '../../../level/path'
import { compileMission } from '../engine/mission'
import { fightFindings } from './findings-fight'
import { mapFindings } from './findings-map'
import { missionFindings } from './findings-mission'
import type { Job } from './simulate'
import type { Tally } from './tally'

export interface Finding {
  text: string
  /** The measurement behind it. */
  evidence: string
  /** The culprit in the level; of several, the first. */
  path?: Path
}

/** A finding, and how telling it is: about 1 for one that a designer must hear, and 0 for trivia. */
export interface Weighed extends Finding {
  weight: number
}

export function mostTellingFirst(findings: Weighed[]): Finding[] {
  return findings
    .toSorted((a, b) => b.weight - a.weight)
    .map(({ text, evidence, path }) => ({ text, evidence, ...(path && { path }) }))
}

/** What a run shows about its level. Each kind of finding comes once, however large the level. */
export function findingsOf(job: Job, tally: Tally): Finding[] {
  if (tally.games === 0) return []
  const mission = compileMission(job.level, job.heroes)
  return mostTellingFirst(
    [...missionFindings, ...fightFindings, ...mapFindings].flatMap(
      (find) => find(mission, tally) ?? [],
    ),
  )
}
