// What each link looks like on a deck. Its look gives the scene, and its state what bars the way.
import {
  around,
  boundsOf,
  distance,
  heading,
  partWay,
  segmentsOf,
  ORIGIN,
  type Point,
} from '../../../base/geometry'
import { sum } from '../../../base/lists'
import { memoize, memoizeLatest } from '../../../base/memoize'
import { CORRIDOR, drawLink, withSigns, type DrawnLink } from '../../../drawing/link'
import { inLook } from '../../../drawing/look'
import type { MapDrawing } from '../../../drawing/map-drawing'
import { placed, turned, type Shape } from '../../../drawing/shapes'
import { linkKey } from '../../../map/letters'
import { roomIndexOf } from '../../../map/rooms'
import {
  LINK_LOOKS,
  type Link,
  type LinkLook,
  type LinkState,
  type Look,
} from '../../../map/schema'
import type { Level } from '../model/schema'
import { linksSeenToChange } from './in-play'
import * as art from './link-art'

interface LookTraits {
  /** In a label, these ask for it. */
  words?: RegExp
  /** The longest that it is drawn, in millimetres. */
  length: number
  /** How far it spreads to either side in a hall, if that is more than in a corridor. */
  reachInHall?: number
  floor?(site: art.Site): Shape[]
  /** What is left in the way when it is open. With none, it has no posts until it is shut. */
  whenOpen?(): Shape[]
  /** What bars it when it is blocked, if not a grille. */
  whenBlocked?: art.Leaf
}

/** Of two that a label asks for, the earlier is taken. */
const TRAITS: Record<LinkLook, LookTraits> = {
  plain: { length: 11 },
  door: {
    words: /\b(door|gate|hatch|airlock|shutter|bars?\b|cell\b|cage)/,
    length: 11,
    whenOpen: () => art.leaves(art.doorLeaf, 0),
  },
  window: {
    words: /\b(window|glass|pane\b|porthole|viewport)/,
    length: 11,
    whenOpen: art.shards,
    whenBlocked: art.glassLeaf,
  },
  crates: {
    words: /\b(crate|box|cargo|barrel|container|barricade)/,
    length: 26,
    reachInHall: 29,
    floor: art.crates,
  },
  debris: { words: /\b(debris|rubble|wreck)/, length: 28, floor: art.debris },
  ladder: { words: /\b(ladder|rung|climb|stair|steps)/, length: 56, floor: art.ladder },
  girder: { words: /\b(girder|crane|gantry|beam|truss|rail|strut)/, length: 80, floor: art.girder },
  pipes: { words: /\b(pipe|cable|conduit|hose)/, length: 80, floor: art.pipes },
  gap: {
    words: /\b(gap|leap|jump|chasm|hole|pit\b|breach|torn|shaft|spoke)/,
    length: 34,
    floor: art.gap,
  },
  vent: { words: /\b(vents?\b|duct|crawl|grill|grat[ei]|mesh)/, length: 64, floor: art.vent },
  drop: { words: /\b(drop|ledge|chute|fall\b|slide)/, length: 26, floor: art.drop },
}

const lookInLabel = memoize(({ label = '' }: Link) =>
  LINK_LOOKS.find((look) => TRAITS[look].words?.test(label.toLowerCase())),
)

/** What a link looks like if its designer does not say. */
export function usualLookOf(level: Level, link: Link): LinkLook {
  if (link.state === 'closed') return 'door'
  const [named, changed] = [lookInLabel(link), linksSeenToChange(level).all]
  if (named) return named
  if (changed.size > 0 && changed.has(linkKey(link.between))) return 'door'
  if (link.state === 'blocked') return 'window'
  return link.oneWay ? 'drop' : link.physique ? 'debris' : 'plain'
}

export const linkLookOf = (level: Level, link: Link) => link.look ?? usualLookOf(level, link)

/** A state, and how far its barrier has slid shut, from 0 to 1. */
export interface Barrier {
  state: LinkState
  shut: number
}

/** What goes over the link's line, about the origin. */
export function barrierShapes(linkLook: LinkLook, { state, shut }: Barrier): Shape[] {
  const { whenOpen, whenBlocked = art.grilleLeaf } = TRAITS[linkLook]
  if (state === 'open') return whenOpen ? [...whenOpen(), ...art.posts()] : []
  return [...art.leaves(state === 'closed' ? art.doorLeaf : whenBlocked, shut), ...art.posts()]
}

/** As near the middle as a straight stretch allows, since a door cannot stand on a bend. */
function placeOn(path: Point[], wanted: number) {
  const lengths = segmentsOf(path).map((ends) => distance(...ends))
  const total = sum(lengths)
  let gone = 0
  const places = lengths.map((whole, at) => {
    const [before, after] = [at > 0, at < lengths.length - 1].map((isBent) => (isBent ? BEND : 0))
    const room = Math.max(0, whole - before - after)
    const length = Math.min(wanted, room)
    const [least, most] = [gone + before + length / 2, gone + whole - after - length / 2]
    const middle = least > most ? gone + whole / 2 : Math.max(least, Math.min(most, total / 2))
    gone += whole
    return { room, share: total > 0 ? middle / total : 0.5 }
  })
  const fault = ({ room, share }: (typeof places)[number]) =>
    Math.abs(share - 0.5) + Math.max(0, 1 - room / Math.min(wanted, CORRIDOR))
  return places.reduce((best, it) => (fault(it) < fault(best) ? it : best))
}

/** Millimetres of a corridor that a bend takes up, and the least in which art can be made out. */
const [BEND, LEAST_LENGTH] = [10, 11]

function dress(
  drawn: DrawnLink,
  look: Look,
  linkLook: LinkLook,
  isInHall: boolean,
  barrier: Barrier,
): DrawnLink {
  const { link, path, line, from, to } = drawn
  const traits = TRAITS[linkLook]
  const place = placeOn(path, traits.length)
  const { point, direction } = partWay(path, place.share)
  // Cards that touch leave a path with no direction of its own.
  const way = place.room > 0.1 || path.length > 2 ? direction : heading(from.section, to.section)
  const degrees = (Math.atan2(way.y, way.x) * 180) / Math.PI
  const onLink = (shapes: Shape[]) => placed(turned(inLook(look, shapes), ORIGIN, degrees), point)

  const [along, across] = [Math.abs(way.x), Math.abs(way.y)]
  // Art that met a card at a slant would poke its corners under it.
  const slant = (CORRIDOR / 2) * (Math.min(along, across) / Math.max(along, across))
  const length = Math.max(LEAST_LENGTH, Math.min(traits.length, place.room - slant))
  const isHard = !!link.physique || barrier.state !== 'open'
  const site = { length, isInHall, isHard, isOneWay: !!link.oneWay }
  const over = barrierShapes(linkLook, barrier)
  const under = [
    ...(traits.floor?.(site) ?? []),
    ...(over.length > 0 && !traits.floor ? art.sill() : []),
  ]
  const hallReach = isInHall ? traits.reachInHall : undefined
  const reach = hallReach ?? CORRIDOR / 2 + (over.length > 0 ? 2.5 : isInHall ? -1.5 : 1.5)
  const bounds = around(
    point,
    along * length + across * 2 * reach,
    across * length + along * 2 * reach,
  )
  const shapes = [...line.shapes, ...onLink(over)]
  return withSigns({
    ...drawn,
    middle: point,
    art: { bounds, shapes: onLink(under), share: place.share, reach },
    line: over.length > 0 ? { ...line, bounds: boundsOf([line.bounds, bounds]), shapes } : line,
  })
}

const dresserOf = memoize((drawn: DrawnLink) =>
  memoizeLatest(
    (look: Look, linkLook: LinkLook, isInHall: boolean, state: LinkState, shut: number) =>
      dress(drawn, look, linkLook, isInHall, { state, shut }),
  ),
)

function dressed(
  level: Level,
  look: Look,
  link: Link,
  drawn: DrawnLink,
  barrier: Barrier,
): DrawnLink {
  if (look === 'diagram') return drawn
  const linkLook = linkLookOf(level, link)
  if (linkLook === 'plain' && barrier.state === 'open') return drawn
  const [first, second] = [drawn.from, drawn.to].map(({ section }) =>
    roomIndexOf(level.map, section),
  )
  return dresserOf(drawn)(
    look,
    linkLook,
    first >= 0 && first === second,
    barrier.state,
    barrier.shut,
  )
}

/** The links as they are when a game begins. */
export const dressedLinks = (level: Level, { look, links }: MapDrawing) =>
  links.map(
    (it) => it && dressed(level, look, it.link, it, { state: it.link.state ?? 'open', shut: 1 }),
  )

const redrawerOf = memoize(({ link, from, to, hasHalo }: DrawnLink) =>
  memoizeLatest((state?: LinkState) => drawLink({ ...link, state }, from, to, hasHalo)),
)

/** The map later in a game, with a barrier for each link. Its deck stays the very same. */
export function withBarriers(
  level: Level,
  drawing: MapDrawing,
  barriers: readonly Barrier[],
): MapDrawing {
  const links = drawing.links.map((drawn, index) => {
    const { state, shut } = barriers[index]
    if (!drawn || (shut === 1 && state === (drawn.link.state ?? 'open'))) return drawn
    // Until a door is shut, it has no sign.
    const redrawn = redrawerOf(drawn)(shut < 1 ? undefined : state)
    return dressed(level, drawing.look, drawn.link, redrawn, barriers[index])
  })
  return { ...drawing, links }
}
