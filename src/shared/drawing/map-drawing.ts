import { boundsOf, type Rect } from '../base/geometry'
import { memoize, memoizeLatest } from '../base/memoize'
import type { LevelMap, Link, Section } from '../map/schema'
import { drawCard, type Card, type Mark } from './card'
import { drawLink, type DrawnLink } from './link'
import { drawBackground, drawLabel, drawWall } from './scenery'
import type { Screen } from './screen'
import type { Figure } from './shapes'

/** A map as figures. Each list is in the order of the map's own. */
export interface MapDrawing {
  cards: Card[]
  cardOf: Map<string, Card>
  /** Undefined for a link to a missing section, or to its own. */
  links: (DrawnLink | undefined)[]
  walls: Figure[]
  labels: Figure[]
  background?: Figure
  /** What a ruleset adds that never moves, over the cards. */
  captions?: Figure[]
  /** What takes the place of `captions` on a screen, laid out afresh for each zoom. */
  captionsOn?(screen: Screen): Figure[]
}

type DrawCard = (section: Section, marks?: readonly Mark[]) => Card

// An edit leaves most of a level the very same objects, so most of its drawing is reused.
const cardDrawer = memoize((section: Section) =>
  memoizeLatest((draw: DrawCard, marks?: string) => draw(section, marks && JSON.parse(marks))),
)
const linkDrawer = memoize((link: Link) =>
  memoizeLatest((from: Card, to: Card) => drawLink(link, from, to)),
)
const [wallFor, labelFor] = [memoize(drawWall), memoize(drawLabel)]

const cardFor = (section: Section, marks: readonly Mark[] | undefined, draw: DrawCard): Card =>
  cardDrawer(section)(draw, JSON.stringify(marks))

function linkFor(link: Link, cardOf: Map<string, Card>): DrawnLink | undefined {
  const from = cardOf.get(link.between[0])
  const to = cardOf.get(link.between[1])
  return from && to && from !== to ? linkDrawer(link)(from, to) : undefined
}

export function drawMap(
  map: LevelMap,
  marks?: ReadonlyMap<string, readonly Mark[]>,
  draw: DrawCard = drawCard,
): MapDrawing {
  const drawn = map.sections.map((section) => cardFor(section, marks?.get(section.id), draw))
  const cardOf = new Map<string, Card>()
  for (const card of drawn) if (!cardOf.has(card.section.id)) cardOf.set(card.section.id, card)
  return {
    cards: drawn,
    cardOf,
    links: map.links.map((link) => linkFor(link, cardOf)),
    walls: (map.walls ?? []).map(wallFor),
    labels: (map.labels ?? []).map(labelFor),
    background: map.background && drawBackground(map.background),
  }
}

/** In painting order. */
export function figuresOf(drawing: MapDrawing): Figure[] {
  const { background, walls, links, cards, captions = [], labels } = drawing
  const lines: Figure[] = []
  const signs: Figure[] = []
  for (const link of links) {
    if (link) lines.push(link.line)
    if (link?.signs) signs.push(link.signs)
  }
  return (background ? [background] : []).concat(walls, lines, cards, signs, captions, labels)
}

export const extentOf = (figures: readonly Figure[]): Rect =>
  boundsOf(figures.map((figure) => figure.bounds))
