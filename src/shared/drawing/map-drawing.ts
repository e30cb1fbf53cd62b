import { boundsOf, type Rect } from '../base/geometry'
import { memoize, memoizeLatest } from '../base/memoize'
import type { SceneryKey } from '../map/items'
import type { LevelMap, Link, Look, Section } from '../map/schema'
import { drawCard, withHalo, type Card, type Mark } from './card'
import {
  ELEMENT_KINDS,
  ELEMENTS,
  entriesOf,
  KINDS_FROM_BELOW,
  type DrawnElements,
} from './elements'
import { drawLink, type DrawnLink } from './link'
import { hasHalos, lookOf, memoizeByLook } from './look'
import type { Paint } from './palette'
import { drawRoom } from './room'
import { wallHalo } from './scenery'
import type { Figure } from './shapes'

export interface Note {
  /** A section's place in the map's list. */
  section: number
  text: string
  paint: Paint
}

/** What a drawing needs to know to lay out its captions for a screen. */
export interface Screen {
  /** Pixels to a millimetre. */
  zoom: number
  /** The interface's. */
  scale: number
  /** What else stands on the map. */
  taken?: Rect[]
  /** Figures that go on a section's own plate. */
  badges?: Note[]
  /** Remarks with plates of their own, which are left out where there is no room. */
  flags?: Note[]
  /** False for a player, who has no use for them. */
  hasLetters?: boolean
}

export interface MapDrawing extends DrawnElements {
  look: Look
  cardOf: Map<string, Card>
  /** What takes the place of `captions` on a screen, laid out afresh for each zoom. */
  captionsOn?(screen: Screen): Figure[]
}

type DrawCard = (section: Section, marks?: readonly Mark[], look?: Look) => Card

// An edit leaves most of a level the very same objects, so most of its drawing is reused.
const cardDrawer = memoizeByLook((section: Section, look) =>
  memoizeLatest((draw: DrawCard, marks?: string) =>
    draw(section, marks && JSON.parse(marks), look),
  ),
)
const linkDrawer = memoizeByLook((link: Link) =>
  memoizeLatest((from: Card, to: Card, hasHalo: boolean) => drawLink(link, from, to, hasHalo)),
)
const haloed = memoize(withHalo)
const haloOf = memoize(wallHalo)

function linkFor(link: Link, cardOf: Map<string, Card>, map: LevelMap): DrawnLink | undefined {
  const from = cardOf.get(link.between[0])
  const to = cardOf.get(link.between[1])
  return from && to && from !== to
    ? linkDrawer(link, lookOf(map))(from, to, hasHalos(map))
    : undefined
}

function drawScenery(map: LevelMap) {
  const lists = ELEMENT_KINDS.flatMap((kind) => {
    const row = ELEMENTS[kind]
    return 'draw' in row ? [[row.key, entriesOf(map, kind).map((it) => row.draw(it, map))]] : []
  })
  const scenery = Object.fromEntries(lists) as Record<SceneryKey, Figure[]>
  return hasHalos(map) ? { ...scenery, labels: scenery.labels.map(haloed) } : scenery
}

export function drawMap(
  map: LevelMap,
  marks?: ReadonlyMap<string, readonly Mark[]>,
  draw: DrawCard = drawCard,
): MapDrawing {
  const look = lookOf(map)
  const drawn = map.sections.map((section) =>
    cardDrawer(section, look)(draw, JSON.stringify(marks?.get(section.id))),
  )
  const cardOf = new Map<string, Card>()
  for (const card of drawn) if (!cardOf.has(card.section.id)) cardOf.set(card.section.id, card)
  return {
    look,
    cards: drawn,
    cardOf,
    links: map.links.map((link) => linkFor(link, cardOf, map)),
    ...drawScenery(map),
    rooms: (map.rooms ?? []).map((room) => drawRoom(room, cardOf)),
  }
}

/** In painting order. */
export function figuresOf(drawing: MapDrawing): Figure[] {
  const layers = KINDS_FROM_BELOW.map((kind) => {
    const row = ELEMENTS[kind]
    // A deck draws those of the designer's walls that it has room for.
    if (kind === 'wall' && drawing.deck?.walls.length) return []
    if (kind === 'wall' && drawing.background.length > 0)
      return drawing.walls.map(haloOf).concat(drawing.walls)
    return 'figures' in row ? row.figures(drawing) : drawing[row.key]
  })
  return (drawing.deck?.figures ?? []).concat(...layers)
}

export const extentOf = (figures: readonly Figure[]): Rect =>
  boundsOf(figures.map((figure) => figure.bounds))
