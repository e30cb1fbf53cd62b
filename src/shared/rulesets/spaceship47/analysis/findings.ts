import type { Weighed } from '../../../playtest/finder'
import type { Mission } from '../engine/mission'
import { fightFindings } from './findings-fight'
import { mapFindings } from './findings-map'
import { missionFindings } from './findings-mission'
import type { Tally } from './tally'

export type Finder = (mission: Mission, tally: Tally) => Weighed | undefined

/** Each kind of finding comes once, however large the level. */
export function findingsIn(mission: Mission, tally: Tally): Weighed[] {
  return [...missionFindings, ...fightFindings, ...mapFindings].flatMap(
    (find) => find(mission, tally) ?? [],
  )
}
