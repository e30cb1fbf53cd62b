import { sectionAt } from '@renderer/canvas/hit'
import type { Pointer } from '@renderer/canvas/surface'
import type { Paint } from '@shared/drawing/palette'
import { useDrawn } from '../drawn'
import { lightSections, markHovered, markSection } from '../marks'
import type { Tool } from './tool'

interface Picking {
  hint(): string
  paint: Paint
  chosen(): readonly string[]
  choose(id: string): void
}

/** A tool that picks sections with single clicks. */
export function pickTool({ hint, paint, chosen, choose }: Picking): Tool {
  return {
    hint,
    cursor: (pointer) => (sectionAt(pointer) ? 'pointer' : 'default'),
    overlay: (pointer) => [...lightSections(chosen(), paint), ...markSection(sectionAt(pointer))],
    press(pointer) {
      const id = sectionAt(pointer)
      return id === undefined ? undefined : { click: () => choose(id) }
    },
  }
}

export function pickLinkTool(choose: (key: string) => void): Tool {
  function linkAt(pointer: Pointer | undefined) {
    const item = useDrawn().itemAt(pointer)
    return item?.kind === 'link' ? item : undefined
  }
  return {
    hint: () => 'Click a link.',
    cursor: (pointer) => (linkAt(pointer) ? 'pointer' : 'default'),
    overlay: (pointer) => markHovered(linkAt(pointer)),
    press(pointer) {
      const link = linkAt(pointer)
      return link && { click: () => choose(link.id) }
    },
  }
}
