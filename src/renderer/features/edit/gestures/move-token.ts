import { faded } from '@renderer/canvas/highlights'
import { sectionAt } from '@renderer/canvas/hit'
import type { Gesture, Pointer } from '@renderer/canvas/surface'
import { useDocument } from '@renderer/state/document'
import type { Shape } from '@shared/drawing/shapes'
import { useDrawn } from '../drawn'
import type { Token } from '../editing'
import { useEditor } from '../editor'
import { lightSections, markItem } from '../marks'
import { useSelection } from '../selection'
import { gesture } from './gesture'

/** The section or link on which something dropped there would land, lit up. */
export function landingAt(pointer: Pointer, isOnLink?: boolean): { id?: string; shapes: Shape[] } {
  const id = isOnLink ? useDrawn().linkNear(pointer.point) : sectionAt(pointer)
  if (id === undefined) return { shapes: [] }
  return { id, shapes: isOnLink ? markItem({ kind: 'link', id }) : lightSections([id], 'accent') }
}

export function dragToken(token: Token, start: Pointer): Gesture {
  const [doc, editor, selection] = [useDocument(), useEditor(), useSelection()]
  const item = token.selects ?? token.item
  return gesture({
    click: () => (start.shift ? selection.toggle(item) : selection.set([item])),
    drag(pointer) {
      const { shapes } = landingAt(pointer, token.isOnLink)
      editor.sketch = [...shapes, ...faded(token.draw(pointer.point).shapes, 0.8)]
    },
    drop(pointer) {
      const { id } = landingAt(pointer, token.isOnLink)
      if (id === undefined) return
      doc.edit(token.moving, (level) => token.moved(level, id))
      // A piece that is known by its place is no longer that item.
      if (!token.selects && useDrawn().boundsOf(item)) selection.set([item])
    },
  })
}
