import { outline } from '@renderer/canvas/highlights'
import { sectionAt } from '@renderer/canvas/hit'
import type { Gesture, Pointer } from '@renderer/canvas/surface'
import { useDocument } from '@renderer/state/document'
import { edgePoint } from '@shared/drawing/link'
import type { Shape } from '@shared/drawing/shapes'
import { addSection } from '@shared/level/section-kit'
import { addLink, nextLetter } from '@shared/map/edits'
import { linkKey } from '@shared/map/letters'
import { useDrawn } from '../drawn'
import { editing, words } from '../editing'
import { useEditor } from '../editor'
import { ghostSection } from '../marks'
import { useSelection } from '../selection'
import { sectionCentres, snap } from '../snap'
import { gesture } from './gesture'

function sketchLink(from: string, pointer: Pointer): Shape[] {
  const drawn = useDrawn()
  const source = drawn.map.cardOf.get(from)
  const to = sectionAt(pointer)
  if (!source || to === from) return []
  const target = to === undefined ? undefined : drawn.map.cardOf.get(to)!
  const { point, guides } = target
    ? { point: target.section, guides: [] }
    : snap(pointer, sectionCentres())
  const points = [
    edgePoint(source.bounds, source.section, point),
    target ? edgePoint(target.bounds, point, source.section) : point,
  ]
  const line: Shape = { kind: 'line', points, stroke: 'accent', weight: 1.8 }
  return [...guides, line, ...(target ? [outline(target.bounds, 'accent')] : ghostSection(point))]
}

/** A drag to another section links the two. A drag into empty space makes a section there, already linked. */
export function drawLink(from: string, click?: () => void): Gesture {
  const [doc, editor, selection] = [useDocument(), useEditor(), useSelection()]
  return gesture({
    click: click ?? (() => selection.setSection(from)),
    drag: (pointer) => (editor.sketch = sketchLink(from, pointer)),
    drop(pointer) {
      const to = sectionAt(pointer)
      if (to === from) return selection.setSection(from)
      if (to === undefined) {
        const id = nextLetter(doc.level.map)
        doc.edit(`Add ${words().section}`, (level) =>
          addSection(level, snap(pointer, sectionCentres()).point, from, editing().kit),
        )
        return selection.setSection(id)
      }
      doc.edit(`Add ${words().link}`, (level) => addLink(level, from, to))
      selection.set([{ kind: 'link', id: linkKey([from, to]) }])
    },
  })
}
