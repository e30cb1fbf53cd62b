// The edits that furnish a level's rooms, and keep the furniture with them as they change.
import { boundsOf, overlap } from '../../base/geometry'
import { isInside } from '../../base/polygons'
import type { Deck } from '../../drawing/deck/deck'
import type { DeckRoom } from '../../drawing/deck/plan'
import type { MapDrawing } from '../../drawing/map-drawing'
import { footprintOf } from '../../drawing/props/draw-prop'
import { setField, unlessEmpty } from '../../format/edits'
import type { Mapped } from '../../map/edits'
import { idsOf, type Item } from '../../map/items'
import type { LevelMap, Prop } from '../../map/schema'
import { fixedObstacles, obstaclesOf, sightObstacles } from './free-floor'
import { Furnisher, roomAt } from './furnisher'

/** The rooms among the items, and those that their sections are in. */
export function roomsOf({ rooms }: Deck, items: readonly Item[]): DeckRoom[] {
  const [numbers, letters] = [idsOf(items, 'room'), idsOf(items, 'section')]
  return rooms.filter(
    ({ cards }, at) => numbers.has(at) || cards.some(({ section }) => letters.has(section.id)),
  )
}

/** The props that go where the items do: those in a room among them, or in one that only their sections make. */
export function furnitureOf(
  { props = [] }: LevelMap,
  deck: Deck | undefined,
  items: readonly Item[],
) {
  if (!deck || props.length === 0) return []
  const numbers = idsOf(items, 'room')
  const letters = idsOf(items, 'section')
  const rooms = deck.rooms.filter(({ room, cards }, at) =>
    room?.corners
      ? numbers.has(at)
      : cards.length > 0 && cards.every(({ section }) => letters.has(section.id)),
  )
  return props.flatMap((prop, id) =>
    rooms.some(({ floor }) => isInside(floor, prop)) ? { kind: 'prop' as const, id } : [],
  )
}

/**
 * Furnishes those rooms of a level's drawing, or else all of them. What an earlier furnishing left
 * there is replaced, and the designer's own props stay.
 */
export function furnish<Level extends Mapped>(
  level: Level,
  drawing: MapDrawing,
  only?: readonly DeckRoom[],
): Level {
  const { deck } = drawing
  if (!deck) return level
  const { props: before = [] } = level.map
  const kept = new Set(
    before.filter((it) => !it.furnished || (only && !only.includes(roomAt(deck.rooms, it)!))),
  )
  const taken = obstaclesOf([...fixedObstacles(drawing, deck), ...[...kept].map(footprintOf)])
  const sight = obstaclesOf(sightObstacles(drawing))
  const added = (only ?? deck.rooms).flatMap((room) => {
    const clear = new Furnisher(deck, room, [taken, sight]).furnish()
    // Sight lines may leave no room at all.
    const props =
      clear.length > 1 || !room.kind ? clear : new Furnisher(deck, room, [taken]).furnish()
    for (const prop of props) taken.add(footprintOf(prop))
    return props
  })
  const gone = before.filter((it) => !kept.has(it))
  if (JSON.stringify(gone) === JSON.stringify(added)) return level
  return setField(level, ['map', 'props'], unlessEmpty([...kept, ...added]))
}

/**
 * A card grows with each space, target or task, and its room may grow or shrink with it. Where that
 * leaves furniture under the card or off the floor, the room is furnished afresh.
 */
export function keepFurnished<Level extends Mapped>(
  before: Level,
  after: Level,
  draw: (level: Level) => MapDrawing,
): Level {
  const { props } = after.map
  if (props !== before.map.props || !props?.some((it) => it.furnished)) return after
  const [old, drawing] = [draw(before), draw(after)]
  if (!old.deck || !drawing.deck) return after
  const rooms = new Set<DeckRoom>()
  const stale = new Set<Prop>()
  for (const { section, bounds } of drawing.cards) {
    const was = old.cardOf.get(section.id)
    if (!was || was.section.x !== section.x || was.section.y !== section.y) continue
    if (was.bounds.width === bounds.width && was.bounds.height === bounds.height) continue
    const [from, to] = [old.deck, drawing.deck].map((it) => roomAt(it.rooms, section))
    if (!from || !to) continue
    const own = props.filter((it) => it.furnished && roomAt(old.deck!.rooms, it) === from)
    const isAmiss = (prop: Prop) =>
      overlap(boundsOf(footprintOf(prop)), bounds) ||
      !footprintOf(prop).every((corner) => isInside(to.floor, corner))
    if (!own.some(isAmiss)) continue
    rooms.add(to)
    for (const prop of own) stale.add(prop)
  }
  if (rooms.size === 0) return after
  const cleared = setField(
    after,
    ['map', 'props'],
    unlessEmpty(props.filter((it) => !stale.has(it))),
  )
  return furnish(cleared, drawing, [...rooms])
}
