import { contains } from '@shared/map/geometry'
import type { Item } from '@shared/map/items'
import { tokenAt } from '../../canvas/hit'
import type { Pointer } from '../../canvas/surface'
import { useDrawn } from '../drawn'
import { useEditor } from '../editor'
import { marquee } from '../gestures/marquee'
import { bendLink } from '../gestures/move-corner'
import { dragCreature } from '../gestures/move-creature'
import { moveSelection } from '../gestures/move-items'
import { fieldOf } from '../inline'
import { markHovered } from '../marks'
import { useSelection } from '../selection'
import { addSectionAt } from './section'
import type { Tool } from './tool'

const HINTS: Partial<Record<Item['kind'], string>> = {
  section:
    'Type a number to set its spaces. Ctrl+arrow adds the next section, linked. Double-click to name it.',
  link: 'Type a number to set its Physique difficulty. Drag it to bend it.',
  background: 'Drag the picture to move it, or its corner to scale it. Press Esc to draw over it.',
}

export function selectTool(): Tool {
  const [drawn, selection] = [useDrawn(), useSelection()]

  /** The background can be grabbed only once it has been selected from the panel. */
  function itemAt({ point }: Pointer): Item | undefined {
    const isOnPicture =
      selection.only?.kind === 'background' && contains(drawn.map.background!.bounds, point)
    return drawn.itemAt(point) ?? (isOnPicture ? selection.only : undefined)
  }

  return {
    hasHandles: true,
    hint(pointer) {
      const token = pointer && tokenAt(drawn.tokens, pointer.point)
      if (token)
        return `${token.name}. Drag to ${token.side === 'hero' ? 'move the Heroes’ start' : 'another section'}.`
      return (
        (selection.only && HINTS[selection.only.kind]) ??
        'Click to select, and drag to move. Double-click to add a section. Scroll to pan; Ctrl+scroll to zoom.'
      )
    },
    cursor: (pointer) => (itemAt(pointer) ? 'pointer' : 'default'),
    overlay: (pointer) => markHovered(pointer && itemAt(pointer)),
    press(pointer) {
      const token = tokenAt(drawn.tokens, pointer.point)
      if (token) return dragCreature(token, pointer)
      const item = itemAt(pointer)
      if (item?.kind === 'link') return bendLink(item.id, pointer)
      return item ? moveSelection(item, pointer) : marquee(pointer)
    },
    doubleClick(pointer) {
      const item = itemAt(pointer)
      if (item) useEditor().inline = fieldOf(item)
      else addSectionAt(pointer)
    },
  }
}
