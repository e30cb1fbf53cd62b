// Moves the words on a map clear of cards, links and each other. This is too slow for every frame
// of a drag, so it is done for paper only.
import { grown, passage, plus, pointOf, segmentsOf, type Point, type Rect } from '../base/geometry'
import { SpatialIndex, stretchesOf, TakenAreas } from '../base/spatial-index'
import type { Label, LevelMap, Link } from '../map/schema'
import { withHalo } from './card'
import { signsAt, signsOf, type DrawnLink } from './link'
import { hasHalos } from './look'
import type { MapDrawing } from './map-drawing'
import { drawLabel } from './scenery'
import type { Figure } from './shapes'

export interface Cleared {
  drawing: MapDrawing
  /** What found no clear room, and was left where it was. */
  crowded: { links: Link[]; labels: Label[] }
}

/** Where along its link a sign may stand, the best first. */
const SHARES = [0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74, 0.18, 0.82]
/** How a label may be nudged, the least first. */
const NUDGES = [0, 4, 8, 14, 22].flatMap((by) =>
  Array.from({ length: by ? 8 : 1 }, (_, turn) => ({
    x: by * Math.sin((turn * Math.PI) / 4),
    y: by * Math.cos((turn * Math.PI) / 4),
  })),
)
/** Half a link's width, and half a wall's. */
const [LINK, WALL] = [0.9, 1.75]

/** A stretch of a link or a wall. */
type Obstacle = { ends: [Point, Point]; link?: DrawnLink }

/** With no link, it is a wall. */
const obstaclesOf = (path: readonly Point[], link?: DrawnLink): Obstacle[] =>
  segmentsOf(path).map((ends) => ({ ends, link }))

/** Whether a place is free. A link is no obstacle to its `own` plate. */
type IsClear = (rect: Rect, mindWalls: boolean, own?: DrawnLink) => boolean

/** `taken` is what else stands on the map, such as tokens. */
export function withLabelsClear(map: LevelMap, drawing: MapDrawing, taken: Rect[]): Cleared {
  const drawn = drawing.links.filter((link) => link !== undefined)
  const arrows = drawn.flatMap(({ arrow }) => (arrow ? grown(arrow, -1) : []))
  const walls = (map.walls ?? []).flatMap((wall) => obstaclesOf(wall.map(pointOf)))
  const lines = [...drawn.flatMap((link) => obstaclesOf(link.path, link)), ...walls]
  const obstacles = new SpatialIndex(lines, ({ ends }) => stretchesOf(ends))
  const areas = new TakenAreas([...drawing.cards.map(({ bounds }) => bounds), ...taken, ...arrows])
  const isClear: IsClear = (rect, mindWalls, own) => {
    if (areas.overlap(rect)) return false
    const [nearLink, nearWall] = [grown(rect, LINK), grown(rect, WALL)]
    return !obstacles.find(nearWall, (it) => {
      if (!it.link) return mindWalls && !!passage(...it.ends, nearWall)
      return it.link !== own && !!passage(...it.ends, nearLink)
    })
  }

  const crowded: Cleared['crowded'] = { links: [], labels: [] }
  const links = drawing.links.map((link) => {
    if (!link?.signs) return link
    // It is better that a label's halo covers a wall than the link's own art.
    const parts = clearSigns(link, isClear, !link.art) ?? clearSigns(link, isClear, false)
    if (!parts) crowded.links.push(link.link)
    for (const { bounds } of parts ?? [link.signs]) areas.add(bounds)
    return parts ? { ...link, signs: signsOf(parts) } : link
  })
  const labels = (map.labels ?? []).map((label, index) => {
    const figure = drawing.labels[index]
    if (!label.text.trim()) return figure
    const { bounds } = figure
    const nudge = (mindWalls: boolean) =>
      NUDGES.find((by) => isClear({ ...bounds, ...plus(bounds, by) }, mindWalls))
    const by = nudge(true) ?? nudge(false)
    if (!by) crowded.labels.push(label)
    const moved = drawLabel(by ? { ...label, ...plus(label, by) } : label)
    areas.add(moved.bounds)
    return hasHalos(map) ? withHalo(moved) : moved
  })
  return { drawing: { ...drawing, links, labels }, crowded }
}

/** A plate may cover a wall, as a door does. Words across one are only a last resort. */
function clearSigns(drawn: DrawnLink, isClear: IsClear, mindWalls: boolean): Figure[] | undefined {
  for (const share of drawn.art ? [drawn.art.share, ...SHARES] : SHARES) {
    const { plate, captions } = signsAt(drawn, share)
    if (plate.shapes.length > 0 && !isClear(plate.bounds, false, drawn)) continue
    if (captions.length === 0) return [plate]
    const caption = captions.find(({ bounds }) => isClear(bounds, mindWalls))
    if (caption) return [plate, caption]
  }
  return undefined
}
