import { faded, lit } from '@renderer/canvas/highlights'
import { cardAt, tokenAt } from '@renderer/canvas/hit'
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
    figures: () =>
      figuresOf(table.drawing).concat(table.pieces.map((piece) => drawToken(piece, piece.centre))),
    overlay: () => carried.value,
    menu: () => [['zoom-fit']],
    hasGrid: () => false,
    cursor: () => (isOverPiece.value ? 'grab' : 'default'),
    hint: () => 'Drag a piece to another section, or into empty space to take it off the map.',
    hover: (pointer) => (isOverPiece.value = !!pointer && !!tokenAt(table.pieces, pointer.point)),
    press(start) {
      const piece = tokenAt(table.pieces, start.point)
      if (!piece) return undefined
      return {
        drag({ point }) {
          const card = cardAt(table.drawing, point)
          carried.value = [
            ...(card ? lit(card.bounds, 'accent') : []),
            ...faded(drawToken(piece, point).shapes, 0.8),
          ]
        },
        drop: ({ point }) =>
          arranging.place(piece.creature, cardAt(table.drawing, point)?.section.id),
        end: () => (carried.value = []),
      }
    },
  }
}
