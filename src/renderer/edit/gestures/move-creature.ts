import { drawToken } from '@shared/drawing/token'
import type { PlacedToken } from '@shared/rulesets/spaceship47/drawing'
import { moveCreature } from '@shared/rulesets/spaceship47/edits/creatures'
import { faded } from '../../canvas/highlights'
import type { Gesture, Pointer } from '../../canvas/surface'
import { useDocument } from '../../shell/document'
import { useDrawn } from '../drawn'
import { useEditor } from '../editor'
import { lightSections } from '../marks'
import { useSelection } from '../selection'
import { gesture } from './gesture'

/** Dragging a Hero moves the start. A click on one selects its section, which the party may fill. */
export function dragCreature(token: PlacedToken, start: Pointer): Gesture {
  const [doc, drawn, editor, selection] = [useDocument(), useDrawn(), useEditor(), useSelection()]
  const item =
    token.side === 'hero'
      ? ({ kind: 'section', id: token.section } as const)
      : ({ kind: 'creature', id: token.name } as const)
  return gesture({
    click: () => (start.shift ? selection.toggle(item) : selection.set([item])),
    drag({ point }) {
      const to = drawn.sectionAt(point)
      editor.sketch = [
        ...lightSections(to ? [to] : [], 'accent'),
        ...faded(drawToken(token, point).shapes, 0.8),
      ]
    },
    drop({ point }) {
      const to = drawn.sectionAt(point)
      if (to === undefined) return
      const label = token.side === 'hero' ? 'Move the start' : `Move ${token.name}`
      doc.edit(label, (level) => moveCreature(level, token.name, token.section, to))
      if (item.kind === 'creature') selection.set([item])
    },
  })
}
