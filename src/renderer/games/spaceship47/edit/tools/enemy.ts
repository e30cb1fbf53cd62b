import { sectionAt } from '@renderer/canvas/hit'
import type { Pointer } from '@renderer/canvas/surface'
import { useDrawn } from '@renderer/features/edit/drawn'
import { dragToken } from '@renderer/features/edit/gestures/move-token'
import { markHovered } from '@renderer/features/edit/marks'
import type { Tool } from '@renderer/features/edit/tools/tool'
import { useSpaceship47 } from '../../document'
import { useEnemyPalette } from '../enemy-palette'

export function enemyTool(): Tool {
  const [drawn, palette] = [useDrawn(), useEnemyPalette()]
  function enemyAt(pointer: Pointer) {
    const token = drawn.tokenAt(pointer)
    return useSpaceship47().level.enemies.some(({ name }) => name === token?.name)
      ? token
      : undefined
  }
  return {
    hint: () =>
      `Click a section to place a ${palette.chosen.name}, or drag a type from the palette.`,
    cursor: (pointer) => (enemyAt(pointer) ? 'grab' : 'crosshair'),
    overlay(pointer) {
      if (!pointer) return []
      return enemyAt(pointer) ? markHovered(drawn.itemAt(pointer)) : palette.ghost(pointer)
    },
    press(pointer) {
      const enemy = enemyAt(pointer)
      if (enemy) return dragToken(enemy, pointer)
      const section = sectionAt(pointer)
      return section === undefined ? undefined : { click: () => palette.place(section) }
    },
  }
}
