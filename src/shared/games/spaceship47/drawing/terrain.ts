// Terrain on a section's card: a wash and emblems between the spaces, and a sign at its edge.
import {
  around,
  boundsOf,
  distance,
  grown,
  overlap,
  passage,
  segmentsOf,
  type Point,
  type Rect,
} from '../../../base/geometry'
import { groupBy, unique } from '../../../base/lists'
import { memoize, memoizeLatest } from '../../../base/memoize'
import { floorOf, SPACE, type Card } from '../../../drawing/card'
import type { MapDrawing } from '../../../drawing/map-drawing'
import { boxData, cornersOf, hundredths, type Figure, type Shape } from '../../../drawing/shapes'
import { drawEmblem, drawSign, paintOf, type Emblem, type Sign } from '../../../drawing/signs'
import type { Look } from '../../../map/schema'
import type { Level } from '../model/schema'
import { terrainSignsOf } from './signs'

const TERRAIN_SIGN = 14
/** These also rise from the top of the card. */
const RISING: Emblem[] = ['flame', 'smoke', 'gas']
/** Of those that rise, in turn. */
const SIZES = [11, 15, 9.5, 13]

const crosses = (paths: Point[][], area: Rect) =>
  paths.some((path) => segmentsOf(path).some(([a, b]) => passage(a, b, area)))

/** The floor, with a hole for each space. */
function wash({ section, spaces }: Card, emblem: Emblem): Shape {
  const r = SPACE / 2
  const holes = spaces.map(
    ({ x, y }) =>
      `M${hundredths(x - r)} ${hundredths(y)}a${r} ${r} 0 1 0 ${SPACE} 0a${r} ${r} 0 1 0 ${-SPACE} 0z`,
  )
  const d = boxData({ ...grown(floorOf(section), -0.7), radius: 5 }) + holes.join('')
  return { kind: 'path', d, x: 0, y: 0, fill: paintOf(emblem), opacity: 0.4 }
}

/** The corners between the spaces, each with the size of emblem that it has room for. */
function gapsOf({ section, spaces }: Card): { centre: Point; size: number }[] {
  const [inside, step] = [grown(floorOf(section), -4.9), SPACE / 2 + 1.5]
  const within = (value: number, least: number, extent: number) =>
    Math.max(least, Math.min(least + extent, value))
  const corners = spaces.flatMap(({ x, y }) =>
    [-step, step].flatMap((down) =>
      [-step, step].map((across) => ({
        x: hundredths(within(x + across, inside.x, inside.width)),
        y: hundredths(within(y + down, inside.y, inside.height)),
      })),
    ),
  )
  return [...groupBy(corners, ({ x, y }) => `${x} ${y}`).values()].flatMap(([centre]) => {
    const room = Math.min(...spaces.map((it) => distance(it, centre))) - SPACE / 2
    return room < 3.5 ? [] : { centre, size: room > 7 ? 11 : 7.4 }
  })
}

/** It leaves a gap where a link comes in, or another card is close. */
function rising({ bounds }: Card, emblems: Emblem[], paths: Point[][]): Figure[] {
  const count = emblems.length > 0 ? Math.round((bounds.width - 8) / 9.5) : 0
  return Array.from({ length: count }, (_, at) => {
    const [emblem, size] = [emblems[at % emblems.length], SIZES[at % SIZES.length]]
    const centre = {
      x: bounds.x + 4 + ((at + 0.5) / count) * (bounds.width - 8),
      y: bounds.y - size * (emblem === 'flame' ? 0.47 : 0.35),
    }
    return { bounds: around(centre, size), shapes: drawEmblem(emblem, centre, size) }
  }).filter((it) => !crosses(paths, it.bounds))
}

/** Down the left edge and then the right, clear of links and cards if they can be. Any more go further out. */
function signsBeside({ bounds }: Card, signs: Sign[], paths: Point[][]): Figure[] {
  const pitch = TERRAIN_SIGN + 1
  const rows = Math.floor(bounds.height / pitch)
  const taken: Rect[] = []
  return signs.map((sign) => {
    const { width } = drawSign(sign, bounds, TERRAIN_SIGN).bounds
    for (let out = width / 2 - 0.5; ; out += pitch) {
      const free = [bounds.x - out, bounds.x + bounds.width + out]
        .flatMap((x) =>
          Array.from({ length: rows }, (_, row) => ({ x, y: bounds.y + (row + 0.5) * pitch })),
        )
        .map((centre) => ({ centre, area: around(centre, width, TERRAIN_SIGN) }))
        .filter(({ area }) => !taken.some((it) => overlap(it, area)))
      const best = free.find(({ area }) => !crosses(paths, grown(area, 5))) ?? free.at(0)
      if (!best) continue
      taken.push(best.area)
      return drawSign(sign, best.centre, TERRAIN_SIGN)
    }
  })
}

function drawTerrain(card: Card, look: Look, signs: Sign[], paths: Point[][]): Figure[] {
  const emblems = unique(signs.map(({ emblem }) => emblem))
  const shapes = [
    ...(look === 'blueprint' ? [] : [wash(card, emblems.includes('flame') ? 'flame' : emblems[0])]),
    ...gapsOf(card).flatMap(({ centre, size }, at) =>
      drawEmblem(emblems[at % emblems.length], centre, size),
    ),
  ]
  const above = rising(
    card,
    emblems.filter((it) => RISING.includes(it)),
    paths,
  )
  const art = {
    bounds: boundsOf([card.bounds, ...above.map((it) => it.bounds)]),
    shapes: [...shapes, ...above.flatMap((it) => it.shapes)],
  }
  return [art, ...signsBeside(card, signs, paths)]
}

const edgeOf = memoize((bounds: Rect) => [...cornersOf(bounds), cornersOf(bounds)[0]])

const drawerOf = memoize((card: Card) =>
  memoizeLatest((look: Look, signs: string, ...paths: Point[][]) =>
    drawTerrain(card, look, JSON.parse(signs), paths),
  ),
)

/** The map with each of the level's terrains on those sections, in place of any that it had. */
export function withTerrain(
  level: Pick<Level, 'terrain'>,
  drawing: MapDrawing,
  sectionsOf = (terrain: number): readonly string[] => level.terrain![terrain].sections ?? [],
): MapDrawing {
  if (!level.terrain?.length) return drawing
  const placed = level.terrain.flatMap(({ name }, terrain) =>
    unique(sectionsOf(terrain)).map((id) => ({ id, sign: terrainSignsOf(level).get(name)! })),
  )
  const ends = drawing.links.flatMap((it) =>
    it ? [it.from, it.to].map((card) => ({ card, path: it.path })) : [],
  )
  const endsAt = groupBy(ends, ({ card }) => card)
  const terrain = [...groupBy(placed, ({ id }) => id)].flatMap(([id, here]) => {
    const card = drawing.cardOf.get(id)
    if (!card) return []
    const reach = grown(card.bounds, TERRAIN_SIGN)
    const paths = [
      ...(endsAt.get(card) ?? []).map(({ path }) => path),
      ...drawing.cards
        .filter((it) => it !== card && overlap(it.bounds, reach))
        .map(({ bounds }) => edgeOf(bounds)),
    ]
    return drawerOf(card)(drawing.look, JSON.stringify(here.map(({ sign }) => sign)), ...paths)
  })
  return { ...drawing, terrain }
}
