// What each kind of room is furnished with.
import type { PropKind, RoomKind } from '../../map/schema'

/** A kind of prop, and the most of them that stand side by side. */
export type Row = [kind: PropKind, most?: number]

export interface Furniture {
  /** The first of these for which there is room stands in the open, once. */
  centre?: PropKind[]
  /** These stand with their backs to the walls. They are taken in turn, and then again. */
  walls: Row[]
  /** Likewise, on a large room's open floor. */
  floor?: Row[]
  /** The share of the walls' length that may be lined. */
  share: number
}

export const FURNITURE: Record<RoomKind | 'plain', Furniture> = {
  plain: {
    walls: [
      ['pipes'],
      ['supply case'],
      ['lockers'],
      ['gas bottles'],
      ['crate', 2],
      ['computer bank'],
      ['barrel', 2],
    ],
    floor: [['grate'], ['crate', 2], ['hatch']],
    share: 0.12,
  },
  hold: {
    centre: ['loader'],
    walls: [
      ['crate', 3],
      ['container'],
      ['barrel', 3],
      ['shelves'],
      ['supply case', 2],
      ['crate', 2],
      ['cold store'],
    ],
    floor: [
      ['crate stack'],
      ['cold store'],
      ['container', 2],
      ['barrels'],
      ['crate', 2],
      ['pallet'],
    ],
    share: 0.39,
  },
  bridge: {
    centre: ['star table'],
    walls: [['helm'], ['console', 2], ['workstation', 2], ['computer bank'], ['console']],
    floor: [['helm'], ['workstation', 2], ['pilot seat', 2]],
    share: 0.43,
  },
  'engine room': {
    centre: ['reactor'],
    walls: [
      ['engine', 2],
      ['generator'],
      ['pipes', 2],
      ['tank', 2],
      ['console'],
      ['fuel tank'],
      ['pump'],
      ['workbench'],
      ['gas bottles'],
    ],
    floor: [['generator', 2], ['tank', 2], ['grate'], ['engine'], ['pump']],
    share: 0.48,
  },
  'sick bay': {
    centre: ['scanner'],
    walls: [
      ['sick bed', 3],
      ['sick bed', 2],
      ['medicine cabinet'],
      ['sick bed', 2],
      ['stasis pod', 2],
      ['lab bench'],
      ['gas bottles'],
    ],
    floor: [
      ['sick bed', 2],
      ['stasis pod', 2],
    ],
    share: 0.47,
  },
  quarters: {
    centre: ['round table'],
    walls: [['bunk', 3], ['bed', 2], ['lockers'], ['bunk', 2], ['sofa'], ['supply case']],
    floor: [['bunk', 2], ['table']],
    share: 0.47,
  },
  mess: {
    walls: [
      ['galley'],
      ['table', 3],
      ['table', 2],
      ['round table', 2],
      ['shelves'],
      ['sofa'],
      ['fern'],
    ],
    floor: [['table', 2], ['round table']],
    share: 0.47,
  },
  laboratory: {
    centre: ['scanner'],
    walls: [
      ['lab bench', 2],
      ['specimen tank', 3],
      ['workstation'],
      ['computer bank'],
      ['stasis pod'],
      ['gas bottles'],
    ],
    floor: [['lab bench'], ['specimen tank', 2]],
    share: 0.43,
  },
  armoury: {
    walls: [
      ['weapon rack', 2],
      ['ammunition', 2],
      ['lockers'],
      ['weapon rack'],
      ['space suits'],
      ['workbench'],
    ],
    floor: [['barricade'], ['ammunition', 2], ['weapon rack']],
    share: 0.43,
  },
  brig: {
    walls: [['cell', 3], ['cell', 2], ['console'], ['cell', 2], ['lockers']],
    floor: [['cell', 2], ['grate']],
    share: 0.47,
  },
  garden: {
    centre: ['pool'],
    walls: [['planter', 2], ['tree'], ['fern', 2], ['planter'], ['fern'], ['planter', 2]],
    floor: [['tree'], ['planter', 2], ['tree'], ['fern']],
    share: 0.56,
  },
  hangar: {
    centre: ['shuttle', 'fighter'],
    walls: [
      ['escape pod', 3],
      ['fuel tank'],
      ['workbench'],
      ['barrel', 3],
      ['supply case', 2],
      ['cables'],
    ],
    floor: [['fighter'], ['loader'], ['barrels'], ['fighter']],
    share: 0.35,
  },
  airlock: {
    walls: [['space suits', 2], ['lockers'], ['gas bottles'], ['fan'], ['supply case']],
    floor: [['hatch'], ['grate']],
    share: 0.35,
  },
  // Nothing can stand in it, so these hang on its walls.
  'open shaft': { walls: [['pipes', 2], ['fan'], ['cables'], ['winch']], share: 0.31 },
}
