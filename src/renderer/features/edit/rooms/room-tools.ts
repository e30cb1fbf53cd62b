import { pixels } from '@renderer/canvas/highlights'
import type { Pointer } from '@renderer/canvas/surface'
import { distance, segmentsOf, type Point } from '@shared/base/geometry'
import type { Shape } from '@shared/drawing/shapes'
import { useNotices } from '@renderer/state/notices'
import { EditError } from '@shared/format/edits'
import { cornerAt } from '@shared/map/edits'
import { LEAST_ROOM, mustHaveRoomFor, roomBounds, roomRound } from '@shared/map/room-edits'
import { crossesItself, faultOf, outlineOf } from '@shared/map/rooms'
import type { Room } from '@shared/map/schema'
import { shallowRef } from 'vue'
import { words } from '../editing'
import { useEditor } from '../editor'
import { gesture } from '../gestures/gesture'
import { cornersInView, snap } from '../snap'
import type { Tool } from '../tools/tool'
import { addRoom } from './room-commands'

function sketch(points: Point[], isFaulty = false): Shape[] {
  const paint = isFaulty ? 'danger' : 'accent'
  const dash = isFaulty ? [pixels(6), pixels(6)] : undefined
  return [
    { kind: 'line', points, closed: true, fill: paint, opacity: 0.1 },
    { kind: 'line', points, closed: true, stroke: paint, weight: pixels(2.5), dash },
  ]
}

const dot = (point: Point): Shape => ({
  kind: 'circle',
  ...point,
  radius: pixels(4),
  fill: 'accent',
})

/** A room that is dragged from one corner of its box to the other. */
export function boxTool(shape: 'rectangle' | 'ellipse'): Tool {
  const snapped = (pointer: Pointer) => snap(pointer, cornersInView())
  const hint = () =>
    `Drag across the map to draw a room. It holds the ${words().section}s whose centres lie in it.`
  return {
    hint,
    cursor: () => 'crosshair',
    overlay(pointer) {
      if (!pointer) return []
      const { point, guides } = snapped(pointer)
      return [...guides, dot(point)]
    },
    press(start) {
      const from = snapped(start).point
      return gesture({
        click: () => useNotices().tell(hint()),
        drag(pointer) {
          const { point, guides } = snapped(pointer)
          useEditor().sketch = [...guides, ...sketch(outlineOf(roomRound(shape, [from, point])))]
        },
        drop(pointer) {
          const room = roomRound(shape, [from, snapped(pointer).point])
          const { width, height } = roomBounds(room)
          if (Math.min(width, height) < LEAST_ROOM)
            throw new EditError(`A room is at least ${LEAST_ROOM} mm each way. Drag on a slant.`)
          addRoom(room)
        },
      })
    },
  }
}

/** The room goes into the level only once its outline is whole. */
export function polygonTool(): Tool {
  const corners = shallowRef<Point[]>([])
  /** The corners that last failed to make a room. Ending them again gives them up. */
  let refused: Point[] | undefined
  const snapped = (pointer: Pointer) => snap(pointer, [...corners.value, ...cornersInView()])
  const roomOf = (points: Point[]): Room => ({ shape: 'polygon', corners: points.map(cornerAt) })
  const isAt = (point: Point, corner?: Point) => !!corner && distance(point, corner) < pixels(6)

  function close(): void {
    const room = roomOf(corners.value)
    const fault = faultOf(room)
    refused = corners.value
    if (fault)
      throw new EditError(`That outline ${fault}. Click more corners, or press Esc to give it up.`)
    addRoom(room)
    corners.value = []
  }

  function finish(): boolean {
    if (corners.value.length === 0) return false
    if (corners.value.length === 1 || refused === corners.value) corners.value = []
    else close()
    return true
  }

  function addCorner(pointer: Pointer): void {
    const [{ point }, before] = [snapped(pointer), corners.value]
    if (isAt(point, before[0]) || isAt(point, before.at(-1))) return close()
    mustHaveRoomFor(before.length + 1)
    if (crossesItself(segmentsOf([...before, point])))
      throw new EditError('A room’s outline cannot cross itself. Put that corner somewhere else.')
    corners.value = [...before, point]
  }

  return {
    finish,
    hint: () =>
      corners.value.length > 0
        ? 'Click the next corner. Double-click, or press Enter, to end the room.'
        : 'Click the room’s corners one by one.',
    cursor: () => 'crosshair',
    overlay(pointer) {
      const next = pointer && snapped(pointer)
      const isNew = next && !corners.value.some((it) => isAt(next.point, it))
      const points = isNew ? [...corners.value, next.point] : corners.value
      const isFaulty = points.length > 3 && !!faultOf(roomOf(points))
      return [...(next?.guides ?? []), ...sketch(points, isFaulty), ...points.map(dot)]
    },
    press: () => ({ click: addCorner, doubleClick: () => corners.value.length > 1 && close() }),
  }
}
