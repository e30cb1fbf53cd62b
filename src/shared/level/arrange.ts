// Placing sections without a pointer: lining up, spacing out, and growing a map by keys.
import {
  boundsOf,
  centreOf,
  distance,
  grown,
  overlap,
  type Point,
  type Rect,
} from '../base/geometry'
import { ELEMENTS, entriesOf, indexOf, isElement } from '../drawing/elements'
import { addLink, mustFindSection, nextLetter, type Mapped } from '../map/edits'
import type { ElementItem, Item } from '../map/items'
import type { LevelMap, Section } from '../map/schema'
import { withEntries } from './element-edits'
import { addSection, CARDS, type SectionKit } from './section-kit'

export type Alignment = 'left' | 'centre' | 'right' | 'top' | 'middle' | 'bottom'
export type Direction = 'left' | 'right' | 'up' | 'down'
type Axis = 'x' | 'y'

const LINES: Record<Alignment, [axis: Axis, share: number]> = {
  left: ['x', 0],
  centre: ['x', 0.5],
  right: ['x', 1],
  top: ['y', 0],
  middle: ['y', 0.5],
  bottom: ['y', 1],
}

const WAYS: Record<Direction, [axis: Axis, sign: number]> = {
  left: ['x', -1],
  right: ['x', 1],
  up: ['y', -1],
  down: ['y', 1],
}

/** A floor this near to a new card would crowd it. */
const CLEARANCE = 12

/** Where a line a share of the way across a rectangle lies. */
const lineOf = (rect: Rect, axis: Axis, share: number) =>
  rect[axis] + share * (axis === 'x' ? rect.width : rect.height)

type Shift = [things: unknown[], by: number]
/** What goes along with an item, as a room's furniture does with its section. */
type Carried = (item: Item) => readonly Item[]

/** Those that are lined up. Among sections, props are only furniture, and are not. */
export function alignable(items: readonly Item[]): ElementItem[] {
  const hasSections = items.some(({ kind }) => kind === 'section')
  return items
    .filter(isElement)
    .filter(({ kind }) => ELEMENTS[kind].alignedBy && !(hasSections && kind === 'prop'))
}

function movablesOf(map: LevelMap, items: readonly Item[], carried?: Carried) {
  const entryOf = (item: ElementItem) => entriesOf(map, item.kind)[indexOf(map, item)]
  return alignable(items)
    .filter(entryOf)
    .map((item) => ({
      things: [item, ...(carried?.(item) ?? [])].filter(isElement).map(entryOf),
      bounds: ELEMENTS[item.kind].alignedBy!(entryOf(item)),
    }))
}

function slide<L extends Mapped>(level: L, axis: Axis, shifts: Shift[]): L {
  // Less than this is lost when a coordinate is rounded.
  const felt = shifts.filter(([, shift]) => Math.abs(shift) > 0.051)
  const by = new Map(felt.flatMap(([things, shift]) => things.map((it) => [it, shift] as const)))
  if (by.size === 0) return level
  const map = withEntries(level.map, (kind, entries) =>
    entries.map((it) =>
      by.has(it) ? ELEMENTS[kind].moved(it, { x: 0, y: 0, [axis]: by.get(it) }) : it,
    ),
  )
  return { ...level, map }
}

export function align<L extends Mapped>(
  level: L,
  items: readonly Item[],
  alignment: Alignment,
  carried?: Carried,
): L {
  const [axis, share] = LINES[alignment]
  const movables = movablesOf(level.map, items, carried)
  const line = lineOf(boundsOf(movables.map(({ bounds }) => bounds)), axis, share)
  const shifts = movables.map((it): Shift => [it.things, line - lineOf(it.bounds, axis, share)])
  return slide(level, axis, shifts)
}

/** Spaces centres evenly between the outermost two, which stay. */
export function distribute<L extends Mapped>(
  level: L,
  items: readonly Item[],
  axis: Axis,
  carried?: Carried,
): L {
  const row = movablesOf(level.map, items, carried)
    .map(({ things, bounds }) => ({ things, at: centreOf(bounds)[axis] }))
    .sort((a, b) => a.at - b.at)
  if (row.length < 3) return level
  const step = (row[row.length - 1].at - row[0].at) / (row.length - 1)
  const shifts = row.map(({ things, at }, place): Shift => [things, row[0].at + place * step - at])
  return slide(level, axis, shifts)
}

/** The place one step from a section, and the room that a new card would take there. */
function stepFrom(from: Section, direction: Direction, kit: SectionKit): { at: Point; room: Rect } {
  const [axis, sign] = WAYS[direction]
  const cardAt = ({ x, y }: Point) => kit.draw({ id: 'A', x, y, ...kit.fields }).bounds
  const front = lineOf(kit.draw(from).bounds, axis, sign > 0 ? 1 : 0)
  const back = lineOf(cardAt(from), axis, sign > 0 ? 0 : 1)
  const needed = Math.ceil((Math.abs(front - back) + kit.leastGap) / 10) * 10
  const at = { x: from.x, y: from.y, [axis]: from[axis] + sign * Math.max(kit.step[axis], needed) }
  return { at, room: grown(cardAt(at), CLEARANCE) }
}

/**
 * Makes the next lettered section one step from another, already linked.
 * A section that is already about there is linked instead, so that loops can be closed.
 */
export function extend<L extends Mapped>(
  level: L,
  from: string,
  direction: Direction,
  kit = CARDS,
): { level: L; id: string } {
  const { sections } = level.map
  const { at, room } = stepFrom(sections[mustFindSection(level.map, from)], direction, kit)
  const there = sections
    .filter((section) => section.id !== from && overlap(kit.floorOf(section), room))
    .sort((a, b) => distance(a, at) - distance(b, at))
    .at(0)
  if (there) return { level: addLink(level, from, there.id), id: there.id }
  return { level: addSection(level, at, from, kit), id: nextLetter(level.map) }
}

/** The nearest section that way. One straight ahead beats a nearer one off to the side. */
export function neighbour(map: LevelMap, from: string, direction: Direction): string | undefined {
  const origin = map.sections.find(({ id }) => id === from)
  if (!origin) return undefined
  const [axis, sign] = WAYS[direction]
  const across = axis === 'x' ? 'y' : 'x'
  let best: { id: string; cost: number } | undefined
  for (const section of map.sections) {
    const ahead = sign * (section[axis] - origin[axis])
    const aside = Math.abs(section[across] - origin[across])
    if (section.id === from || ahead <= aside / 3) continue
    const cost = ahead + 3 * aside
    if (!best || cost < best.cost) best = { id: section.id, cost }
  }
  return best?.id
}
