import { idsAt } from '@renderer/canvas/hit'
import type { Gesture, Pointer } from '@renderer/canvas/surface'
import { ELEMENTS, isElement } from '@shared/drawing/elements'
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
  const hint = item && isElement(item) && ELEMENTS[item.kind].hint
  if (hint) return hint
  return `Click to select, and drag to move. Double-click to add a ${words().section}. Scroll to pan; Ctrl+scroll to zoom.`
}

export function selectTool(): Tool {
  const [drawn, selection] = [useDrawn(), useSelection()]

  const isOnBox = (pointer: Pointer) => idsAt(pointer, 'box').length > 0

  /** The background can be grabbed only once it has been selected from the panel, and so has a box. */
  function itemAt(pointer: Pointer): Item | undefined {
    const item = drawn.itemAt(pointer)
    if (!isOnBox(pointer)) return item
    // On a deck, the edge of a box round several things nearly always lies on a bulkhead or a prop.
    const isScenery = item?.kind === 'room' || (item?.kind === 'prop' && !selection.has(item))
    return isScenery && !selection.only && !pointer.shift ? undefined : (item ?? selection.only)
  }

  /** The room whose bare floor is under the pointer, unless the box of another selection lies over it. */
  function floorAt(pointer: Pointer): Item | undefined {
    const room = drawn.itemAt(pointer) ? undefined : drawn.roomAt(pointer.point)
    return room && (selection.has(room) || !isOnBox(pointer)) ? room : undefined
  }

  /** A floor is as bare canvas, but that a click with nothing to deselect takes its room, which can then be dragged. */
  function pressFloor(room: Item, pointer: Pointer): Gesture {
    if (pointer.shift) return marquee(pointer)
    const next = selection.items.length === 0 ? [room] : []
    const dragging = selection.has(room) ? moveSelection(room, pointer) : marquee(pointer)
    return { ...dragging, click: () => selection.set(next) }
  }

  function grab(pointer: Pointer): Gesture {
    const token = drawn.tokenAt(pointer)
    if (token?.covers && !selection.only && selection.sections.has(token.covers))
      return moveSelection({ kind: 'section', id: token.covers }, pointer)
    if (token) return dragToken(token, pointer)
    const room = floorAt(pointer)
    if (room) return pressFloor(room, pointer)
    const item = itemAt(pointer)
    if (item?.kind === 'link') return bendLink(item.id, pointer)
    if (item) return moveSelection(item, pointer)
    if (!isOnBox(pointer) || pointer.shift) return marquee(pointer)
    return { ...moveSelection(selection.items[0], pointer), click: selection.clear }
  }

  function doubleClick(pointer: Pointer): void {
    const item = itemAt(pointer)
    if (item && item.kind !== 'room') useEditor().inline = fieldOf(item)
    else addSectionAt(pointer)
  }

  return {
    hasHandles: true,
    hint: (pointer) => drawn.tokenAt(pointer)?.hint ?? hintFor(selection.only),
    cursor: (pointer) => (itemAt(pointer) ? 'pointer' : isOnBox(pointer) ? 'move' : 'default'),
    overlay: (pointer) => markHovered(pointer && itemAt(pointer)),
    press: (pointer) => ({ ...grab(pointer), doubleClick }),
  }
}
