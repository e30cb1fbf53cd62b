import { pixels } from '@renderer/canvas/highlights'
import type { Gesture, Pointer } from '@renderer/canvas/surface'
import { useDocument } from '@renderer/state/document'
import {
  distanceToPath,
  distanceToSegment,
  pointOf,
  segmentsOf,
  type Point,
} from '@shared/base/geometry'
import { setField, unlessEmpty } from '@shared/format/edits'
import { valueAt, type Path } from '@shared/format/path'
import type { AnyLevel } from '@shared/level/ruleset'
import { cornerAt } from '@shared/map/edits'
import { linkIndex } from '@shared/map/items'
import { mustBeSound } from '@shared/map/room-edits'
import type { Corner } from '@shared/map/schema'
import { useDrawn } from '../drawn'
import { useEditor } from '../editor'
import { useSelection } from '../selection'
import { cornersInView, snap } from '../snap'
import { gesture } from './gesture'

/** A drag of one point, which lines up with `anchors`. */
function dragPoint(
  label: string,
  anchors: Point[],
  change: (level: AnyLevel, point: Point, isDrop: boolean) => AnyLevel,
  click?: () => void,
): Gesture {
  const doc = useDocument()
  function changed(pointer: Pointer, isDrop = false): AnyLevel {
    const { point, guides } = snap(pointer, anchors)
    useEditor().sketch = guides
    return change(doc.level, point, isDrop)
  }
  return gesture({
    click,
    drag: (pointer) => (doc.preview = changed(pointer)),
    drop: (pointer) => doc.edit(label, () => changed(pointer, true)),
  })
}

/** Moves a link's bend, or makes one where the link was grabbed. A bend that is put back in line goes. */
export function bendLink(key: string, grabbed: number | Pointer): Gesture {
  const selection = useSelection()
  const { link, from, to } = useDrawn().linkOf(key)!
  const bends = link.via ?? []
  const points = [from.section, ...bends.map(pointOf), to.section]
  const isNew = typeof grabbed !== 'number'
  const gaps = isNew
    ? segmentsOf(points).map(([a, b]) => distanceToSegment(grabbed.point, a, b))
    : []
  const bend = isNew ? gaps.indexOf(Math.min(...gaps)) : grabbed
  const [before, after] = [points[bend], points[bend + (isNew ? 1 : 2)]]
  const item = { kind: 'link', id: key } as const
  const adds = isNew && grabbed.shift
  if (!adds) selection.set([item])

  function bent(level: AnyLevel, point: Point): AnyLevel {
    const isInLine = distanceToSegment(point, before, after) <= pixels(5)
    const via = bends.toSpliced(bend, isNew ? 0 : 1, ...(isInLine ? [] : [cornerAt(point)]))
    return setField(level, ['map', 'links', linkIndex(level.map, key), 'via'], unlessEmpty(via))
  }
  return dragPoint('Bend link', [before, after], bent, () => adds && selection.toggle(item))
}

export function moveCorner(label: string, path: Path): Gesture {
  const start = valueAt(useDocument().level, path) as Corner
  const others = cornersInView().filter(({ x, y }) => x !== start[0] || y !== start[1])
  return dragPoint(label, others, (level, point) => setField(level, path, cornerAt(point)))
}

/** Moves a polygon's corner, or puts a new one in at that place. One that is put in line with its neighbours goes. */
export function reshapeRoom(index: number, at: number, isNew: boolean): Gesture {
  const room = useDocument().level.map.rooms![index]
  const others = room.corners!.toSpliced(at, isNew ? 0 : 1)
  const own = isNew ? undefined : room.corners![at]
  const anchors = cornersInView().filter(({ x, y }) => x !== own?.[0] || y !== own[1])
  return dragPoint('Reshape room', anchors, (level, point, isDrop) => {
    const side = () => [others.at(at - 1)!, others[at % others.length]].map(pointOf)
    const isInLine = others.length > 2 && distanceToPath(point, side()) <= pixels(5)
    const next = { ...room, corners: isInLine ? others : others.toSpliced(at, 0, cornerAt(point)) }
    return setField(level, ['map', 'rooms', index], isDrop ? mustBeSound(next, room) : next)
  })
}
