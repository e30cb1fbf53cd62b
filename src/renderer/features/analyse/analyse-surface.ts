import { captionsInView } from '@renderer/canvas/captions'
import type { Surface } from '@renderer/canvas/surface'
import { useDrawn } from '@renderer/features/edit/drawn'
import { editing } from '@renderer/features/edit/editing'
import { useDocument } from '@renderer/state/document'
import { contains } from '@shared/base/geometry'
import { figuresOf } from '@shared/drawing/map-drawing'
import { computed } from 'vue'
import { useHeat } from './heat'
import { heatShapes, tintedCards } from './heat-shapes'
import { usePlaytests } from './playtests'

export function analyseSurface(): Surface {
  const [doc, drawn, heat] = [useDocument(), useDrawn(), useHeat()]
  const playtests = usePlaytests()
  const shapes = computed(() =>
    heatShapes(
      heat.map,
      heat.spots,
      drawn.map,
      drawn.tokens.map(({ centre }) => centre),
    ),
  )
  /** A section's number goes with its name, and the names keep clear of the links' numbers. */
  const numbers = () => ({
    taken: shapes.value.filter((it) => it.kind === 'box'),
    badges: heat.spots.flatMap(({ place, value }) =>
      'section' in place && value > 0
        ? { ...place, text: heat.map.text(value), paint: heat.map.paint }
        : [],
    ),
  })
  return {
    figures: () => [
      ...figuresOf({
        ...drawn.map,
        ...(drawn.map.captionsOn && { captions: [] }),
        cards: tintedCards(heat.map, heat.spots, drawn.map),
      }),
      ...drawn.tokens.map((token) => token.draw(token.centre)),
      ...(editing().tokenTags?.(doc.level, drawn.map) ?? []),
    ],
    // Captions that make room for the numbers also lie over the heat's lines.
    overlay: () => [
      ...shapes.value,
      ...(captionsInView(drawn.map, numbers) ?? []).flatMap((it) => it.shapes),
    ],
    menu: () => [['heat-'], ['watch-'], ['zoom-fit']],
    hasGrid: () => false,
    cursor: () => 'default',
    hint: () => 'Bots estimate difficulty. They are not people, so playtest at the table too.',
    hover() {},
    press({ point }) {
      const at = drawn.map.cards.findIndex(({ bounds }) => contains(bounds, point))
      if (!playtests.isShown || at < 0) return undefined
      const { id } = doc.level.map.sections[at]
      return { click: () => (playtests.place = playtests.place === id ? '' : id) }
    },
  }
}
