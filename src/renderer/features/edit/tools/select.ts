import type { Gesture, Pointer } from '@renderer/canvas/surface'
import { contains } from '@shared/base/geometry'
import type { Item } from '@shared/map/items'
import { useDrawn } from '../drawn'
import { editing, words } from '../editing'
import { useEditor } from '../editor'
import { marquee } from '../gestures/marquee'
import { bendLink } from '../gestures/move-corner'
import { moveSelection } from '../gestures/move-items'
import { dragToken } from '../gestures/move-token'
import { fieldOf } from '../inline'
import { markHovered } from '../marks'
import { useSelection } from '../selection'
import { addSectionAt } from './section'
import type { Tool } from './tool'

function hintFor(item: Item | undefined): string {
  if (item?.kind === 'section' || item?.kind === 'link') return editing().hints[item.kind]
  if (item?.kind === 'background')
    return 'Drag the picture to move it, or its corner to scale it. Press Esc to draw over it.'
  return `Click to select, and drag to move. Double-click to add a ${words().section}. Scroll to pan; Ctrl+scroll to zoom.`
}

export function selectTool(): Tool {
  const [drawn, selection] = [useDrawn(), useSelection()]

  /** The background can be grabbed only once it has been selected from the panel. */
  function itemAt({ point }: Pointer): Item | undefined {
    const isOnPicture =
      selection.only?.kind === 'background' && contains(drawn.map.background!.bounds, point)
    return drawn.itemAt(point) ?? (isOnPicture ? selection.only : undefined)
  }

  function grab(pointer: Pointer): Gesture {
    const token = drawn.tokenAt(pointer.point)
    if (token?.covers && !selection.only && selection.sections.has(token.covers))
      return moveSelection({ kind: 'section', id: token.covers }, pointer)
    if (token) return dragToken(token, pointer)
    const item = itemAt(pointer)
    if (item?.kind === 'link') return bendLink(item.id, pointer)
    return item ? moveSelection(item, pointer) : marquee(pointer)
  }

  function doubleClick(pointer: Pointer): void {
    const item = itemAt(pointer)
    if (item) useEditor().inline = fieldOf(item)
    else addSectionAt(pointer)
  }

  return {
    hasHandles: true,
    hint: (pointer) => (pointer && drawn.tokenAt(pointer.point)?.hint) ?? hintFor(selection.only),
    cursor: (pointer) => (itemAt(pointer) ? 'pointer' : 'default'),
    overlay: (pointer) => markHovered(pointer && itemAt(pointer)),
    press: (pointer) => ({ ...grab(pointer), doubleClick }),
  }
}
