import { faded, lit } from '@renderer/canvas/highlights'
import { sectionAt, tokenAt } from '@renderer/canvas/hit'
import type { Surface } from '@renderer/canvas/surface'
import { figuresOf } from '@shared/drawing/map-drawing'
import type { Shape } from '@shared/drawing/shapes'
import { drawToken } from '@shared/drawing/token'
import { ref, shallowRef } from 'vue'
import { useArranging } from './arranging'
import { useTable } from './table'

export function arrangeSurface(): Surface {
  const [arranging, table] = [useArranging(), useTable()]
  const carried = shallowRef<Shape[]>([])
  const isOverPiece = ref(false)
  return {
    figures: () => figuresOf(table.drawing),
    areas: () => table.areas,
    tokens: () => table.tokens,
    overlay: () => [],
    preview: () => carried.value,
    menu: () => [['zoom-fit']],
    hasGrid: () => false,
    cursor: () => (isOverPiece.value ? 'grab' : 'default'),
    hint: () => 'Drag a piece to another section, or into empty space to take it off the map.',
    hover: (pointer) => (isOverPiece.value = !!tokenAt(table.pieces, pointer)),
    press(start) {
      const piece = tokenAt(table.pieces, start)
      if (!piece) return undefined
      return {
        drag(pointer) {
          const card = table.cardAt(pointer)
          carried.value = [
            ...(card ? lit(card.bounds, 'accent') : []),
            ...faded(drawToken(piece, pointer.point).shapes, 0.8),
          ]
        },
        drop: (pointer) => arranging.place(piece.creature, sectionAt(pointer)),
        end: () => (carried.value = []),
      }
    },
  }
}
