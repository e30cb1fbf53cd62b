import { tokenAt } from '../../canvas/hit'
import { useDrawn } from '../drawn'
import { marquee } from '../gestures/marquee'
import { dragCreature } from '../gestures/move-creature'
import { moveSelection } from '../gestures/move-items'
import { markHovered } from '../marks'
import type { Tool } from './tool'

export function selectTool(): Tool {
  const drawn = useDrawn()
  return {
    hint(pointer) {
      const token = pointer && tokenAt(drawn.tokens, pointer.point)
      if (token?.side === 'hero') return `${token.name}. Drag to move the Heroes’ start.`
      if (token) return `${token.name}. Drag to another section.`
      return 'Click to select, and drag to move. Scroll to pan; Ctrl+scroll to zoom.'
    },
    cursor: ({ point }) => (drawn.itemAt(point) ? 'pointer' : 'default'),
    overlay: (pointer) => markHovered(pointer && drawn.itemAt(pointer.point)),
    press(pointer) {
      const token = tokenAt(drawn.tokens, pointer.point)
      if (token) return dragCreature(token, pointer)
      const item = drawn.itemAt(pointer.point)
      return item ? moveSelection(item, pointer) : marquee(pointer)
    },
  }
}
