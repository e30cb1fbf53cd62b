import type { Gesture, Pointer } from '@renderer/canvas/surface'
import { useDocument } from '@renderer/state/document'
import { minus, plus } from '@shared/base/geometry'
import { moveItems } from '@shared/level/element-edits'
import { idsOf, type Item } from '@shared/map/items'
import { useDrawn } from '../drawn'
import { useEditor } from '../editor'
import { useSelection } from '../selection'
import { sectionCentres, snap } from '../snap'
import { gesture } from './gesture'

/** A press on something selects it, and a drag moves the whole selection. */
export function moveSelection(pressed: Item, start: Pointer): Gesture {
  const [doc, editor, selection] = [useDocument(), useEditor(), useSelection()]
  const wasSelected = selection.has(pressed)
  if (!wasSelected) selection.set(start.shift ? [...selection.items, pressed] : [pressed])

  const items = selection.carried
  const section =
    pressed.kind === 'section' ? useDrawn().map.cardOf.get(pressed.id)?.section : undefined
  const anchors = section ? sectionCentres(idsOf(items, 'section')) : []
  const origin = section ?? { x: 0, y: 0 }

  function moved({ point, alt }: Pointer) {
    const snapped = snap({ point: plus(origin, minus(point, start.point)), alt }, anchors)
    editor.sketch = snapped.guides
    return moveItems(doc.level, items, minus(snapped.point, origin))
  }

  return gesture({
    click() {
      if (!start.shift) selection.set([pressed])
      else if (wasSelected) selection.toggle(pressed)
    },
    drag: (pointer) => (doc.preview = moved(pointer)),
    drop: (pointer) => doc.edit('Move', () => moved(pointer)),
  })
}
