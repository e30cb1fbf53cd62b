import { around } from '../../../base/geometry'
import type { SectionKit } from '../../../level/section-kit'
import { drawCard } from '../drawing/map'
import { DISC } from '../drawing/signs'
import type { System } from '../model/schema'
import type { Hazard, SystemType } from '../model/terms'

/** What a new system of each kind starts with. */
export const NEW_SYSTEMS: Record<SystemType | Hazard, Partial<System>> = {
  metropolitan: { types: ['metropolitan'], repairs: 3 },
  settled: { types: ['settled'], repairs: 2 },
  wilderness: { types: ['wilderness'] },
  crime: { types: ['crime'], repairs: 1 },
  'asteroid-belt': { hazard: 'asteroid-belt' },
  'black-holes': { hazard: 'black-holes' },
}

export const SYSTEMS: SectionKit = {
  fields: NEW_SYSTEMS.settled,
  draw: drawCard,
  floorOf: (system) => around(system, DISC),
  // Room for the words under each.
  step: { x: 80, y: 70 },
  leastGap: 30,
  rowTolerance: 30,
}

/** The same place as a hazard, or as a planet. Neither keeps what only the other can have. */
export function withHazard(system: System, wanted?: Hazard): System {
  const { types, repairs, blockade, hazard, ...place } = system
  if (wanted) return { ...place, hazard: wanted }
  return hazard ? { ...place, ...NEW_SYSTEMS.settled } : system
}
