import { idsAt } from '@renderer/canvas/hit'
import type { Pointer } from '@renderer/canvas/surface'
import { useEditor } from '../editor'
import { gesture } from '../gestures/gesture'
import { moveSelection } from '../gestures/move-items'
import type { Tool } from '../tools/tool'
import { usePropPalette } from './prop-palette'

export function propTool(): Tool {
  const palette = usePropPalette()
  const propAt = (pointer: Pointer) => idsAt(pointer, 'prop').at(0)
  return {
    hasHandles: true,
    hint: () =>
      `Click to place: ${palette.chosen}. Drag a prop to move it. Shift+Enter places one without the pointer.`,
    cursor: (pointer) => (propAt(pointer) === undefined ? 'crosshair' : 'pointer'),
    overlay: (pointer) => (pointer && propAt(pointer) === undefined ? palette.ghost(pointer) : []),
    press(start) {
      const id = propAt(start)
      if (id !== undefined) return moveSelection({ kind: 'prop', id }, start)
      return gesture({
        click: palette.placeAt,
        drag: (pointer) => (useEditor().sketch = palette.ghost(pointer)),
        drop: palette.placeAt,
      })
    },
  }
}
