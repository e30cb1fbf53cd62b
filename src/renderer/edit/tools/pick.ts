import type { Paint } from '@shared/drawing/palette'
import { useDrawn } from '../drawn'
import { lightSections, markSection } from '../marks'
import type { Tool } from './tool'

interface Picking {
  hint(): string
  paint: Paint
  chosen(): readonly string[]
  choose(id: string): void
}

/** A tool that picks sections with single clicks. */
export function pickTool({ hint, paint, chosen, choose }: Picking): Tool {
  const drawn = useDrawn()
  return {
    hint,
    cursor: ({ point }) => (drawn.sectionAt(point) ? 'pointer' : 'default'),
    overlay: (pointer) => [
      ...lightSections(chosen(), paint),
      ...markSection(pointer && drawn.sectionAt(pointer.point)),
    ],
    press({ point }) {
      const id = drawn.sectionAt(point)
      return id === undefined ? undefined : { click: () => choose(id) }
    },
  }
}
