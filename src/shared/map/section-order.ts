// Rules break ties by letter, and roll for a place in the list of sections. A game that is under
// way keeps the order that it began with, so that relettering does not change what has happened.
import { compareLetters } from './letters'
import type { LevelMap } from './schema'

interface SectionOrder {
  listed: string[]
  lettered: string[]
}

type Comparison = (a: string, b: string) => number

/** A symbol, so that no file can hold it. */
const LETTERS = Symbol('letter order')
type OrderedMap = LevelMap & { [LETTERS]?: Comparison }

export const letterOrderOf = (map: OrderedMap): Comparison => map[LETTERS] ?? compareLetters

export function orderOf(map: LevelMap): SectionOrder {
  const listed = map.sections.map(({ id }) => id)
  return { listed, lettered: listed.toSorted(letterOrderOf(map)) }
}

/** Those that `ids` lacks go last. */
function byPlaceIn(ids: readonly string[]): Comparison {
  const places = new Map(ids.map((id, place) => [id, place]))
  return (a, b) => (places.get(a) ?? ids.length) - (places.get(b) ?? ids.length)
}

/** The very same level, if the sections that both have are in that order already. */
export function inOrder<Level extends { map: LevelMap }>(
  level: Level,
  order?: SectionOrder,
): Level {
  if (!order) return level
  const own = orderOf(level.map)
  const [ours, theirs] = [new Set(own.listed), new Set(order.listed)]
  const agrees = (key: keyof SectionOrder) =>
    String(own[key].filter((id) => theirs.has(id))) ===
    String(order[key].filter((id) => ours.has(id)))
  if (agrees('listed') && agrees('lettered')) return level
  const byList = byPlaceIn(order.listed)
  const sections = level.map.sections.toSorted((a, b) => byList(a.id, b.id))
  return { ...level, map: { ...level.map, sections, [LETTERS]: byPlaceIn(order.lettered) } }
}
