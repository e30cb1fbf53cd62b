import type { Weighed } from '../../../../simulation/finder'
import type { Mission } from '../../engine/mission'
import type { Tally } from '../tally'
import { fightFindings } from './fight'
import { mapFindings } from './map'
import { missionFindings } from './mission'

export type Finder = (mission: Mission, tally: Tally) => Weighed | undefined

/** Each kind of finding comes once, however large the level. */
export function findingsIn(mission: Mission, tally: Tally): Weighed[] {
  return [...missionFindings, ...fightFindings, ...mapFindings].flatMap(
    (find) => find(mission, tally) ?? [],
  )
}
