import { sectionAt } from '@renderer/canvas/hit'
import type { Pointer } from '@renderer/canvas/surface'
import { useDocument } from '@renderer/state/document'
import { addSection } from '@shared/level/section-kit'
import { nextLetter } from '@shared/map/edits'
import { editing, words } from '../editing'
import { useEditor } from '../editor'
import { drawLink } from '../gestures/draw-link'
import { gesture } from '../gestures/gesture'
import { ghostSection, markSection } from '../marks'
import { useSelection } from '../selection'
import { sectionCentres, snap } from '../snap'
import type { Tool } from './tool'

export function addSectionAt(pointer: Pick<Pointer, 'point' | 'alt'>): void {
  const doc = useDocument()
  const id = nextLetter(doc.level.map)
  doc.edit(`Add ${words().section}`, (level) =>
    addSection(level, snap(pointer, sectionCentres()).point, undefined, editing().kit),
  )
  useSelection().setSection(id)
}

export function sectionTool(): Tool {
  function preview(pointer: Pointer) {
    const { point, guides } = snap(pointer, sectionCentres())
    return [...guides, ...ghostSection(point)]
  }
  return {
    hint: () =>
      `Click to add a ${words().section}. Drag out of a ${words().section} to add the next one, already linked.`,
    hasHandles: true,
    cursor: () => 'crosshair',
    overlay(pointer) {
      if (!pointer) return []
      const over = sectionAt(pointer)
      return over === undefined ? preview(pointer) : markSection(over)
    },
    press(start) {
      const from = sectionAt(start)
      if (from !== undefined) return drawLink(from)
      return gesture({
        click: addSectionAt,
        drag: (pointer) => (useEditor().sketch = preview(pointer)),
      })
    },
  }
}
