import type { Weighed } from '../../../simulation/finder'
import type { Mission } from '../engine/game'
import { COMBAT_FINDERS } from './combat-findings'
import { MAP_FINDERS } from './map-findings'
import { MISSION_FINDERS } from './mission-findings'
import type { Tally } from './tally'

const FINDERS = [...MISSION_FINDERS, ...COMBAT_FINDERS, ...MAP_FINDERS]

/** Each kind of finding comes once, however large the level. */
export const findingsIn = (mission: Mission, tally: Tally): Weighed[] =>
  FINDERS.flatMap((find) => find(mission, tally) ?? [])
