import { pixels } from '@renderer/canvas/highlights'
import type { Gesture, Pointer } from '@renderer/canvas/surface'
import { useDocument } from '@renderer/state/document'
import { boundsOf, contains, passage, segmentsOf, type Rect } from '@shared/base/geometry'
import { standsAlone } from '@shared/drawing/elements'
import { cornersOf } from '@shared/drawing/shapes'
import { furnitureOf } from '@shared/level/furnishing/furnish'
import { idsOf, type Item } from '@shared/map/items'
import { linkKey } from '@shared/map/letters'
import { isHall } from '@shared/map/rooms'
import { useDrawn } from '../drawn'
import { useEditor } from '../editor'
import { markHovered } from '../marks'
import { useSelection } from '../selection'
import { gesture } from './gesture'

/** A box round sections must not pull furniture out of the rooms that it grazes. Their own goes with them anyway. */
function withoutFurniture(items: Item[]): Item[] {
  if (!items.some(({ kind }) => kind === 'section')) return items
  const { map } = useDocument().level
  const sections = map.sections.map(({ id }): Item => ({ kind: 'section', id }))
  const furniture = idsOf(furnitureOf(map, useDrawn().map.deck, sections), 'prop')
  return items.filter((item) => item.kind !== 'prop' || !furniture.has(item.id))
}

function itemsIn(area: Rect): Item[] {
  const drawn = useDrawn()
  // One may start on a room's floor, so a room must lie wholly within it. A hall goes with its sections.
  const takesRoom = (index: number, bounds: Rect) =>
    !isHall(drawn.map.rooms[index].room) && cornersOf(bounds).every((it) => contains(area, it))
  const items = drawn
    .partsIn(area)
    .filter(({ item }) => standsAlone(item))
    .filter(({ part: { path } }) => !path || segmentsOf(path).some(([a, b]) => passage(a, b, area)))
    .filter(({ item, part }) => item.kind !== 'room' || takesRoom(item.id, part.bounds))
    .map(({ item }) => item)
  // Links go wherever their sections do, so they are taken only when nothing else is.
  if (items.length > 0) return withoutFurniture(items)
  return drawn.map.links.flatMap((it) =>
    it && contains(area, it.middle) ? { kind: 'link', id: linkKey(it.link.between) } : [],
  )
}

export function marquee(start: Pointer): Gesture {
  const [editor, selection] = [useEditor(), useSelection()]
  if (!start.shift) selection.clear()
  const areaTo = ({ point }: Pointer) => boundsOf([start.point, point])
  return gesture({
    drag(pointer) {
      const area = areaTo(pointer)
      editor.sketch = [
        ...itemsIn(area).flatMap(markHovered),
        { kind: 'box', ...area, fill: 'accent', opacity: 0.08 },
        { kind: 'box', ...area, stroke: 'accent', weight: pixels(1) },
      ]
    },
    drop: (pointer) => selection.set([...selection.items, ...itemsIn(areaTo(pointer))]),
  })
}
