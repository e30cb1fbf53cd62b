import { sectionAt } from '@renderer/canvas/hit'
import { useDrawn } from '../drawn'
import { words } from '../editing'
import { drawLink } from '../gestures/draw-link'
import { markHovered, markSection } from '../marks'
import { useSelection } from '../selection'
import type { Tool } from './tool'

export function linkTool(andThen = ''): Tool {
  const [drawn, selection] = [useDrawn(), useSelection()]
  return {
    hint: () => `Drag from one ${words().section} to another to link them. ${andThen}`.trim(),
    cursor: () => 'crosshair',
    overlay(pointer) {
      const item = drawn.itemAt(pointer)
      return item?.kind === 'link' ? markHovered(item) : markSection(sectionAt(pointer))
    },
    press(pointer) {
      const from = sectionAt(pointer)
      if (from !== undefined) return drawLink(from)
      const item = drawn.itemAt(pointer)
      return { click: () => selection.set(item?.kind === 'link' ? [item] : []) }
    },
  }
}
