import { arrowBetween } from '@renderer/canvas/highlights'
import { sectionAt } from '@renderer/canvas/hit'
import { useDrawn } from '@renderer/features/edit/drawn'
import { lightSections, markSection } from '@renderer/features/edit/marks'
import { useSelection } from '@renderer/features/edit/selection'
import type { Tool } from '@renderer/features/edit/tools/tool'
import type { Paint } from '@shared/drawing/palette'

interface Filling {
  paint: Paint
  hint(from: string | undefined): string
  chosen(from: string): readonly string[]
  choose(from: string, to: string): void
  /** Called on leaving a section. */
  leave?(): void
}

/** A tool that fills a list of the selected section's by clicks on other sections. */
export function fromSection({ paint, hint, chosen, choose, leave }: Filling): Tool {
  const [drawn, selection] = [useDrawn(), useSelection()]
  function finish(): boolean {
    if (selection.section === undefined) return false
    leave?.()
    selection.clear()
    return true
  }
  return {
    finish,
    hint: () => hint(selection.section),
    cursor: (pointer) => (sectionAt(pointer) ? 'pointer' : 'default'),
    overlay(pointer) {
      const hovered = markSection(sectionAt(pointer))
      const { cardOf } = drawn.map
      const source = cardOf.get(selection.section ?? '')
      if (!source) return hovered
      const ids = chosen(source.section.id).filter((id) => cardOf.has(id))
      return [
        ...lightSections(ids, paint),
        ...ids.flatMap((id) => arrowBetween(source, cardOf.get(id)!, paint, true)),
        ...hovered,
      ]
    },
    press: (pointer) => ({
      click() {
        const [from, to] = [selection.section, sectionAt(pointer)]
        if (to === undefined || to === from) finish()
        else if (from === undefined) selection.setSection(to)
        else choose(from, to)
      },
    }),
  }
}
