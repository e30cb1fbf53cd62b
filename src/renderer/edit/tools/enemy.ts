import { tokenAt } from '../../canvas/hit'
import type { Pointer } from '../../canvas/surface'
import { useDrawn } from '../drawn'
import { useEnemyPalette } from '../enemy-palette'
import { dragCreature } from '../gestures/move-creature'
import { markHovered } from '../marks'
import type { Tool } from './tool'

export function enemyTool(): Tool {
  const [drawn, palette] = [useDrawn(), useEnemyPalette()]
  function enemyAt({ point }: Pointer) {
    const token = tokenAt(drawn.tokens, point)
    return token?.side === 'enemy' ? token : undefined
  }
  return {
    hint: () =>
      `Click a section to place a ${palette.chosen.name}, or drag a type from the palette.`,
    cursor: (pointer) => (enemyAt(pointer) ? 'grab' : 'crosshair'),
    overlay(pointer) {
      if (!pointer) return []
      return enemyAt(pointer)
        ? markHovered(drawn.itemAt(pointer.point))
        : palette.ghost(pointer.point)
    },
    press(pointer) {
      const enemy = enemyAt(pointer)
      if (enemy) return dragCreature(enemy, pointer)
      const section = drawn.sectionAt(pointer.point)
      return section === undefined ? undefined : { click: () => palette.place(section) }
    },
  }
}
