// How each kind of room is floored.
import { Random } from '../../base/dice/random'
import { along, boundsOf, distance, type Point } from '../../base/geometry'
import { offset, split, type Region, type Segment } from '../../base/polygons'
import type { Look, RoomKind } from '../../map/schema'
import type { ArtPaint } from '../art-paints'
import { pathOfLines, type Shape } from '../shapes'
import { DIRECTIONS, octagonRound, turn } from './octagon'

interface Floor {
  fill: ArtPaint
  /** The ways that its seams run, in eighths of a turn, and the millimetres between them. */
  seams: number[]
  spacing: number
  /** Breaks each seam into dashes. */
  dash?: number[]
  /** A striped line within its walls. */
  isHazard?: true
}

const [LEVEL, SQUARE, SLANTED] = [[2], [0, 2], [1, 3]]

const FLOORS: Record<RoomKind | 'plain', Floor> = {
  plain: { fill: 'floor', seams: SQUARE, spacing: 20 },
  hold: { fill: 'floor', seams: SQUARE, spacing: 30 },
  bridge: { fill: 'floorBlue', seams: SLANTED, spacing: 20 },
  'engine room': { fill: 'floorDark', seams: LEVEL, spacing: 4, dash: [7, 3] },
  'sick bay': { fill: 'linen', seams: SQUARE, spacing: 10 },
  quarters: { fill: 'floorWarm', seams: LEVEL, spacing: 8 },
  mess: { fill: 'floorWarm', seams: SLANTED, spacing: 12 },
  laboratory: { fill: 'floorBlue', seams: SQUARE, spacing: 14 },
  armoury: { fill: 'floorDark', seams: SLANTED, spacing: 9, dash: [3, 6] },
  brig: { fill: 'floorRose', seams: [0], spacing: 7 },
  garden: { fill: 'floorGreen', seams: [1], spacing: 6, dash: [1.2, 7] },
  hangar: { fill: 'floorDark', seams: SQUARE, spacing: 40, isHazard: true },
  airlock: { fill: 'floor', seams: LEVEL, spacing: 5, isHazard: true },
  'open shaft': { fill: 'shaft', seams: [], spacing: 0 },
}

/** No region has more lines across it than this, however large. */
const MOST_LINES = 400
const MOST_STARS_IN_A_ROW = 20

/** Parallel lines across a region, square to that direction. They keep their places as it moves. */
export function hatching(region: Region, side: number, spacing: number): Segment[] {
  const reach = octagonRound(region.flat())
  const [u, v] = [DIRECTIONS[side], DIRECTIONS[turn(side, 2)]]
  const at = (reached: number, across: number): Point => ({
    x: u.x * reached + v.x * across,
    y: u.y * reached + v.y * across,
  })
  const [from, to] = [-reach[turn(side, 4)], reach[side]]
  const step = spacing * Math.ceil((to - from) / spacing / MOST_LINES)
  const lines: Segment[] = []
  for (let reached = Math.floor(from / step + 1) * step; reached < to; reached += step)
    lines.push([at(reached, -reach[turn(side, -2)] - 1), at(reached, reach[turn(side, 2)] + 1)])
  return split(lines, region).inside
}

/** Rings that step down into the dark, and the stars that show at the bottom. */
function depths(floor: Region, look: Look): Shape[] {
  const { width, height } = boundsOf(floor.flat())
  const step = Math.min(9, width / 14, height / 14)
  const rings = [1, 2, 3].map((ring) => offset(floor, -ring * step))
  if (look === 'blueprint')
    return rings.map((it) =>
      pathOfLines(it, true, { stroke: 'blueprint', weight: 0.25, dash: [3, 2], detail: true }),
    )
  const stars = hatching(rings[2], 2, 9).flatMap(([a, b]) => {
    const random = Random.fromSeed(Math.round(a.y))
    const length = Math.min(MOST_STARS_IN_A_ROW, Math.round(distance(a, b) / 45))
    return Array.from({ length }, () => along(a, b, random.below(100) / 100))
  })
  const dots = stars.map((it) => [it, { x: it.x + 0.1, y: it.y }])
  return [
    ...rings.map((it) => pathOfLines(it, true, { fill: 'void', opacity: 0.1 })),
    pathOfLines(dots, false, { stroke: 'linen', weight: 1.1, detail: true }),
  ]
}

function stripes(floor: Region): Shape[] {
  const line = offset(floor, -5)
  return [
    pathOfLines(line, true, { stroke: 'hazard', weight: 2.4, detail: true }),
    pathOfLines(line, true, { stroke: 'outline', weight: 1, dash: [2, 4], detail: true }),
  ]
}

export function drawFloor(floor: Region, kind: RoomKind | undefined, look: Look): Shape[] {
  const { fill, seams, spacing, dash, isHazard } = FLOORS[kind ?? 'plain']
  const isLineArt = look === 'blueprint'
  const lines = seams.flatMap((side) => hatching(floor, side, spacing * (isLineArt ? 2 : 1)))
  const seam = isLineArt
    ? ({ stroke: 'blueprint', weight: 0.2, opacity: 0.45 } as const)
    : ({ stroke: 'seam', weight: dash ? 0.7 : 0.35 } as const)
  return [
    pathOfLines(floor, true, { fill: isLineArt ? 'card' : fill }),
    pathOfLines(lines, false, { ...seam, dash, detail: true }),
    ...(isHazard ? stripes(floor).slice(isLineArt ? 1 : 0) : []),
    ...(kind === 'open shaft' ? depths(floor, look) : []),
  ]
}
