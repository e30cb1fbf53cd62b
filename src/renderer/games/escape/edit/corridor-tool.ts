import { pill, pixels } from '@renderer/canvas/highlights'
import type { Pointer } from '@renderer/canvas/surface'
import { useEditor } from '@renderer/features/edit/editor'
import { gesture } from '@renderer/features/edit/gestures/gesture'
import { ghostSection, markSection } from '@renderer/features/edit/marks'
import { useSelection } from '@renderer/features/edit/selection'
import type { Tool } from '@renderer/features/edit/tools/tool'
import { counted } from '@shared/base/text'
import { firstStop, layCorridor, ledTo, ruledTo } from '@shared/games/escape/edits/corridor'
import { useEscape } from '../document'

export function corridorTool(): Tool {
  const [doc, editor, selection] = [useEscape(), useEditor(), useSelection()]
  const startOf = ({ point, alt }: Pointer) => firstStop(doc.level.map, point, alt)
  return {
    hint: () =>
      'Drag to lay a corridor of linked spaces. Start or end on a space to join it. Shift lays it straight, at any angle.',
    cursor: () => 'crosshair',
    overlay(pointer) {
      if (!pointer) return []
      const stop = startOf(pointer)
      return stop.id === undefined ? ghostSection(stop) : markSection(stop.id)
    },
    press(start) {
      let trail = [startOf(start)]

      function follow({ point, shift }: Pointer) {
        const { map } = doc.level
        trail = shift ? ruledTo(map, trail[0], point) : ledTo(map, trail, point)
        return layCorridor(doc.level, trail).level
      }

      return gesture({
        click() {
          const { level, ids } = layCorridor(doc.level, trail)
          doc.edit('Add space', () => level)
          selection.setSection(ids[0])
        },
        drag(pointer) {
          const laid = (doc.preview = follow(pointer))
          const added = laid.map.sections.length - doc.level.map.sections.length
          const above = { x: pointer.point.x, y: pointer.point.y - pixels(40) }
          editor.sketch = pill(counted(added, 'new space'), above, 'accent')
        },
        drop(pointer) {
          doc.edit('Lay a corridor', () => follow(pointer))
          selection.clear()
        },
      })
    },
  }
}
