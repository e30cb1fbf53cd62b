// What fills the hull between the rooms: plates, vents, hatches and pipes, or hatching on a blueprint.
import { Random } from '../../base/dice/random'
import { boundsOf, contains, grown, overlap, type Point, type Rect } from '../../base/geometry'
import { memoize } from '../../base/memoize'
import { areSame, intersectionOf, isInside, split, type Region } from '../../base/polygons'
import type { Look } from '../../map/schema'
import { pathOfLines, type Figure } from '../shapes'
import { drawer } from './fittings'
import { hatching } from './floors'
import { fromNeighbours } from './nearby'
import { blunted, octagonOf, ringOf } from './octagon'

export interface Floored {
  floor: Region
  bounds: Rect
}

/** The hull is drawn a square at a time, so that what is out of view costs nothing. */
interface Tile {
  bounds: Rect
  hull: Region
  /** The top left corners of the panels that are wholly within the hull. */
  panels: Point[]
}

const PANEL = 24
/** A side of the hull has at most this many panels, beyond which it is left plain. */
const MOST_PANELS = 400
const TILE = 12 * PANEL

function panelsIn(hull: Region, { x, y }: Point): Point[] {
  const panels: Point[] = []
  for (let top = y; top < y + TILE; top += PANEL) {
    const rows = [top + 1, top + PANEL - 1].map(
      (y) =>
        split(
          [
            [
              { x, y },
              { x: x + TILE, y },
            ],
          ],
          hull,
        ).inside,
    )
    for (let left = x; left < x + TILE; left += PANEL) {
      const fits = ([a, b]: Point[]) => a.x <= left + 1 && b.x >= left + PANEL - 1
      if (rows.every((spans) => spans.some(fits))) panels.push({ x: left, y: top })
    }
  }
  return panels
}

const tilesOf = memoize((hull: Region): Tile[] => {
  const { x, y, width, height } = boundsOf(hull.flat())
  const tiles: Tile[] = []
  if (Math.max(width, height) > MOST_PANELS * PANEL) return tiles
  for (let top = Math.floor(y / TILE) * TILE; top < y + height; top += TILE) {
    for (let left = Math.floor(x / TILE) * TILE; left < x + width; left += TILE) {
      const bounds = boundsOf([
        { x: Math.max(x, left), y: Math.max(y, top) },
        { x: Math.min(x + width, left + TILE), y: Math.min(y + height, top + TILE) },
      ])
      tiles.push({ bounds, hull, panels: panelsIn(hull, { x: left, y: top }) })
    }
  }
  return tiles
})

const panelAt = ({ x, y }: Point): Rect => ({ x, y, width: PANEL, height: PANEL })

function covers({ floor, bounds }: Floored, panel: Rect): boolean {
  if (!overlap(bounds, panel)) return false
  const hasCorner = (x: number) =>
    isInside(floor, { x, y: panel.y }) || isInside(floor, { x, y: panel.y + panel.height })
  return (
    hasCorner(panel.x) ||
    hasCorner(panel.x + panel.width) ||
    floor[0].some((it) => contains(panel, it))
  )
}

const barePanels = fromNeighbours(
  0,
  (tile: Tile, near: Floored[]) => ({
    tile,
    panels: tile.panels.filter((it) => {
      const panel = grown(panelAt(it), -2)
      return !near.some((floor) => covers(floor, panel))
    }),
  }),
  (a, b) => areSame([a.panels], [b.panels]),
)

const drawPanels = drawer(({ tile, panels }: { tile: Tile; panels: Point[] }): Figure => {
  const [plates, lines] = [[] as Point[][], [] as Point[][]]
  for (const panel of panels) {
    const at = (across: number, down: number) => ({ x: panel.x + across, y: panel.y + down })
    const box = (inset: number, cut: number) =>
      ringOf(blunted(octagonOf(grown(panelAt(panel), -inset)), cut))
    const roll = Random.fromSeed(panel.x * 7919 + panel.y).below(10)
    if (roll < 7) plates.push(box(2, 1.5))
    if (roll < 2)
      lines.push(...[7.5, 10.5, 13.5, 16.5].map((down) => [at(6.5, down), at(17.5, down)]))
    else if (roll < 3) lines.push(...[box(6, 2.4), box(10, 0.8)].map((it) => [...it, it[0]]))
    else if (roll < 4)
      lines.push(
        [at(6, 18), at(6, 10), at(10, 6), at(18, 6)],
        [at(10, 18), at(10, 12), at(12, 10), at(18, 10)],
      )
  }
  const shapes = [
    pathOfLines(plates, true, { fill: 'armour', opacity: 0.13, detail: true }),
    pathOfLines(lines, false, { stroke: 'armour', weight: 0.7, opacity: 0.8, detail: true }),
  ]
  return {
    bounds: panels.length > 0 ? boundsOf(panels.map(panelAt)) : tile.bounds,
    shapes: shapes.filter(({ d }) => d),
  }
})

const drawHatching = drawer(({ hull, bounds }: Tile): Figure => {
  const lines = hatching(intersectionOf(hull, [ringOf(octagonOf(bounds))]), 1, 5)
  const style = { stroke: 'blueprint', weight: 0.22, detail: true } as const
  return { bounds, shapes: [pathOfLines(lines, false, style)] }
})

export const drawMachinery = (hull: Region, floors: readonly Floored[], look: Look): Figure[] =>
  look === 'blueprint'
    ? drawHatching(tilesOf(hull), look)
    : drawPanels(barePanels(tilesOf(hull), floors), look)
