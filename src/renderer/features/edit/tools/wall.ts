import { pixels } from '@renderer/canvas/highlights'
import type { Pointer } from '@renderer/canvas/surface'
import { useDocument } from '@renderer/state/document'
import { distance, pointOf, type Point } from '@shared/base/geometry'
import type { Shape } from '@shared/drawing/shapes'
import { append } from '@shared/format/edits'
import { cornerAt } from '@shared/map/edits'
import { ref, shallowRef } from 'vue'
import { useEditor } from '../editor'
import { gesture } from '../gestures/gesture'
import { cornersInView, snap } from '../snap'
import type { Tool } from './tool'

/** Each segment goes into the level as it is drawn, so undo takes them back one by one. */
export function wallTool(): Tool {
  const doc = useDocument()
  const first = shallowRef<Point>()
  const wall = ref<number>()
  const growing = () => (wall.value === undefined ? undefined : doc.level.map.walls?.[wall.value])
  const end = () => (growing() ? pointOf(growing()!.at(-1)!) : first.value)
  const snapped = (pointer: Pointer) =>
    snap(pointer, [...cornersInView(), ...(first.value ? [first.value] : [])])

  function finish(): boolean {
    const wasDrawing = end() !== undefined
    first.value = wall.value = undefined
    return wasDrawing
  }

  function addCorner(point: Point): void {
    const from = end()
    if (!from) return void (first.value = point)
    if (distance(from, point) < pixels(6)) return void finish()
    if (growing())
      return doc.edit('Draw wall', (level) =>
        append(level, ['map', 'walls', wall.value!], cornerAt(point)),
      )
    doc.edit('Draw wall', (level) =>
      append(level, ['map', 'walls'], [cornerAt(from), cornerAt(point)]),
    )
    wall.value = doc.level.map.walls!.length - 1
  }

  function preview(pointer: Pointer, from = end()): Shape[] {
    const { point, guides } = snapped(pointer)
    return [
      ...guides,
      {
        kind: 'line',
        points: [from ?? point, { ...point, x: point.x + 0.01 }],
        stroke: 'wall',
        weight: 3.5,
        opacity: 0.5,
      },
    ]
  }

  return {
    finish,
    hint: () =>
      end()
        ? 'Click the next corner. Double-click, or press Enter, to end the wall.'
        : 'Drag a wall, or click its corners one by one. Walls block sight.',
    cursor: () => 'crosshair',
    overlay: (pointer) => (pointer ? preview(pointer) : []),
    press(start) {
      const from = snapped(start).point
      if (end())
        return { click: (pointer) => addCorner(snapped(pointer).point), doubleClick: finish }
      return gesture({
        click: () => addCorner(from),
        drag: (pointer) => (useEditor().sketch = preview(pointer, from)),
        drop(pointer) {
          addCorner(from)
          addCorner(snapped(pointer).point)
          finish()
        },
      })
    },
  }
}
