// Everything that can be placed, by the tool that places it.
import type { Point } from '@shared/base/geometry'
import type { Figure } from '@shared/drawing/shapes'
import { setField } from '@shared/format/edits'
import { LANDMARK_IDS, tokensOf } from '@shared/games/escape/drawing/map'
import {
  CHIPS,
  DOORS,
  drawChip,
  drawDoor,
  drawFighter,
  drawLandmark,
  LANDMARKS,
  type ChipKind,
  type DoorKind,
  type Landmark,
} from '@shared/games/escape/drawing/signs'
import { setDoor } from '@shared/games/escape/edits/doors'
import {
  doorItem,
  itemFor,
  landmarkItem,
  listFor,
  placeChip,
  placeEnemy,
  placeLandmark,
  type PieceList,
} from '@shared/games/escape/edits/pieces'
import { ENEMY_PRESETS, USUAL_TARGETS } from '@shared/games/escape/model/presets'
import type { Level } from '@shared/games/escape/model/schema'
import type { Item } from '@shared/map/items'
import { useEscape } from '../document'
import { enemyTip } from './describe'

export interface Stock {
  name: string
  tip: string
  /** It comes from the wish list, beyond the game's own rules. */
  isExtra?: boolean
  isOnLink?: boolean
  /** `direction` is that of the link, for a door. */
  draw(centre: Point, direction?: Point): Figure
  /** `at` is a space's letter or a link's key. */
  placed(level: Level, at: string): Level
  /** The one just placed. */
  item(level: Level, at: string): Item
}

export const TIPS: Record<Landmark | ChipKind | DoorKind, string> = {
  start: 'The Heroes begin here, unarmed.',
  controlRoom: 'Reaching it opens the hangar door.',
  ship: 'The Heroes win by reaching it, after the control room.',
  blaster: 'Shoots up to 3 spaces. A Hero picks it up by passing over it.',
  sabre: 'Strikes a neighbour, and a hit defeats it at once.',
  detonator: 'Thrown once, it hurts an enemy and those beside it.',
  medpac: 'A Hero carries it, and uses it once on a wound.',
  droid: 'Heals a Hero who stops within one space, out of combat.',
  computer: 'Once a Hero gets into it, it opens doors or shuts enemies down.',
  hangar: 'It opens when a Hero reaches the control room.',
  blast: 'A Hero beside it can hotwire it.',
  door: 'Only a computer can open it.',
}

const lastOf = (list: PieceList) => (level: Level) => itemFor(level, list, level[list].length - 1)

const chip = (kind: ChipKind, isExtra = false): Stock => ({
  name: CHIPS[kind].name,
  tip: TIPS[kind],
  isExtra,
  draw: (centre) => drawChip({ kind }, centre),
  placed: (level, space) => placeChip(level, kind, space),
  item: lastOf(listFor(kind)),
})

const brokenDroid: Stock = {
  ...chip('droid', true),
  name: 'Broken droid',
  tip: 'A medical droid that a Hero must repair first.',
  draw: (centre) => drawChip({ kind: 'droid', target: USUAL_TARGETS.repair }, centre),
  placed: (level, space) =>
    setField(
      placeChip(level, 'droid', space),
      ['droids', level.droids.length, 'repair'],
      USUAL_TARGETS.repair,
    ),
}

const door = (kind: DoorKind): Stock => ({
  name: DOORS[kind].name,
  tip: TIPS[kind],
  isExtra: kind !== 'hangar',
  isOnLink: true,
  draw: (centre, direction) =>
    drawDoor(
      { kind, target: kind === 'blast' ? USUAL_TARGETS.hotwire : undefined },
      centre,
      direction,
    ),
  placed: (level, key) => setDoor(level, key, kind),
  item: (_, key) => doorItem(key),
})

export const STOCK = {
  landmark: LANDMARK_IDS.map((landmark): Stock => ({
    name: LANDMARKS[landmark].name,
    tip: TIPS[landmark],
    draw: (centre) => drawLandmark(landmark, centre),
    placed: (level, space) => placeLandmark(level, landmark, space),
    item: () => landmarkItem(landmark),
  })),
  door: (['hangar', 'blast', 'door'] as const).map(door),
  enemy: ENEMY_PRESETS.map((preset): Stock => ({
    name: preset.name,
    tip: enemyTip(preset),
    draw(centre) {
      const { level } = useEscape()
      // As the first of its name looks, or would look.
      const first = { ...preset, space: '' }
      const others = level.enemies.filter(({ name }) => !name.startsWith(preset.name))
      const token = tokensOf({ ...level, enemies: [first, ...others] }).get(preset.name)!
      return drawFighter({ ...preset, ...token }, centre)
    },
    placed: (level, space) => placeEnemy(level, preset, space),
    item: lastOf('enemies'),
  })),
  item: [
    chip('blaster'),
    chip('sabre'),
    chip('droid'),
    chip('detonator', true),
    chip('medpac', true),
    brokenDroid,
    chip('computer', true),
  ],
}

export type Shelf = keyof typeof STOCK
