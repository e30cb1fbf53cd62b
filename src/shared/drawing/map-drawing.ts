import { boundsOf, type Rect } from '../base/geometry'
import type { Label, LevelMap, Link, Section, Wall } from '../map/schema'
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
const cards = new WeakMap<Section, { marks: string; draw: DrawCard; card: Card }>()
const links = new WeakMap<Link, DrawnLink>()
const scenery = new WeakMap<Wall | Label, Figure>()

function cardFor(section: Section, marks: readonly Mark[] | undefined, draw: DrawCard): Card {
  const key = marks ? JSON.stringify(marks) : ''
  const known = cards.get(section)
  if (known?.marks === key && known.draw === draw) return known.card
  const card = draw(section, marks)
  cards.set(section, { marks: key, draw, card })
  return card
}

function linkFor(link: Link, cardOf: Map<string, Card>): DrawnLink | undefined {
  const from = cardOf.get(link.between[0])
  const to = cardOf.get(link.between[1])
  if (!from || !to || from === to) return undefined
  const known = links.get(link)
  if (known?.from === from && known.to === to) return known
  links.set(link, drawLink(link, from, to))
  return links.get(link)
}

function remembered<Item extends Wall | Label>(draw: (item: Item) => Figure) {
  return (item: Item) => scenery.get(item) ?? scenery.set(item, draw(item)).get(item)!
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
    walls: (map.walls ?? []).map(remembered(drawWall)),
    labels: (map.labels ?? []).map(remembered(drawLabel)),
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
