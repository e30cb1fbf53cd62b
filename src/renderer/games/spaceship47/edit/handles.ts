import { pixels } from '@renderer/canvas/highlights'
import { button, RADIUS } from '@renderer/features/edit/handles'
import type { Handle } from '@renderer/features/edit/tools/tool'
import type { Section } from '@shared/map/schema'
import { changeSpaces } from './commands'

/** The buttons that add and remove a space. */
export function spaceHandles(section: Section): Handle[] {
  const across = [
    { x: -4, y: 0 },
    { x: 4, y: 0 },
  ]
  return [-1, 1].map((by): Handle => {
    // They keep their place as the card grows, so that they can be clicked again and again.
    const point = { x: section.x + by * 31, y: section.y - pixels(2.4 * RADIUS) }
    return {
      point,
      hint: by > 0 ? 'Add a space.' : 'Remove a space.',
      shapes: button(
        point,
        'good',
        across,
        ...(by > 0 ? [across.map(({ x }) => ({ x: 0, y: x }))] : []),
      ),
      press: () => ({ click: () => changeSpaces(by), repeats: true }),
    }
  })
}
