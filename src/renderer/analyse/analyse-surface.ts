import { figuresOf } from '@shared/drawing/map-drawing'
import type { Surface } from '../canvas/surface'
import { useDrawn } from '../edit/drawn'
import { useHeat } from './heat'
import { heatShapes, tintedCards } from './heat-shapes'

export function analyseSurface(): Surface {
  const [drawn, heat] = [useDrawn(), useHeat()]
  return {
    figures: () => [
      ...figuresOf({ ...drawn.map, cards: tintedCards(heat.map, heat.spots, drawn.map) }),
      ...drawn.tokens.map((token) => token.draw(token.centre)),
    ],
    overlay: () =>
      heatShapes(
        heat.map,
        heat.spots,
        drawn.map,
        drawn.tokens.map(({ centre }) => centre),
      ),
    menu: () => [['heat-'], ['watch-'], ['zoom-fit']],
    hasGrid: () => false,
    cursor: () => 'default',
    hint: () => 'Bots estimate difficulty. They are not people, so playtest at the table too.',
    hover() {},
    press: () => undefined,
  }
}
