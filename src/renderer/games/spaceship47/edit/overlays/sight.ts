import { arc, pixels } from '@renderer/canvas/highlights'
import { useDrawn } from '@renderer/features/edit/drawn'
import { changeField } from '@renderer/features/edit/fields/binding'
import { whenOpened } from '@renderer/state/document'
import { around, passage } from '@shared/base/geometry'
import { SPACE, type Card } from '@shared/drawing/card'
import type { Paint } from '@shared/drawing/palette'
import type { Shape } from '@shared/drawing/shapes'
import { suggestedTargets } from '@shared/games/spaceship47/drawing/deck-sight'
import { linkKey } from '@shared/map/letters'
import { applySuggestions, usualRange, type Suggestion } from '@shared/map/sight'
import { defineStore } from 'pinia'
import { computed, ref } from 'vue'
import { useSpaceship47 } from '../../document'

/** One change to the sight between two sections, in one direction or both. */
export interface SightLine {
  key: string
  suggestions: Suggestion[]
}

const MOST_DRAWN = 600
const ARCH = 0.38

/** The targets that the walls imply, while the panel is showing them. */
export const useSight = defineStore('sight', () => {
  const [doc, drawn] = [useSpaceship47(), useDrawn()]
  const isShown = ref(false)
  const range = computed({
    get: () => doc.level.map.sightRange ?? usualRange(doc.level.map),
    set: (range) => changeField('Change the range', ['map', 'sightRange'], range),
  })
  const considered = ref<string>()

  const lines = computed((): SightLine[] => {
    const pairs = new Map<string, Suggestion[]>()
    for (const it of isShown.value ? suggestedTargets(doc.level, range.value) : []) {
      const key = `${it.change} ${linkKey([it.from, it.to])}`
      pairs.set(key, [...(pairs.get(key) ?? []), it])
    }
    return [...pairs].map(([key, suggestions]) => ({ key, suggestions }))
  })

  /** A line arches over any section in its way, where it would be lost among the others of the row. */
  const paths = computed(() =>
    lines.value
      .slice(0, MOST_DRAWN)
      .map(({ key, suggestions: [{ from, to, change, isThroughGlass }] }) => {
        const [a, b] = [from, to].map((id) => drawn.map.cardOf.get(id)!)
        const isInTheWay = (it: Card) =>
          it !== a && it !== b && passage(a.section, b.section, around(it.section, SPACE))
        const paint: Paint = change === 'add' ? 'good' : isThroughGlass ? 'muted' : 'danger'
        return {
          key,
          change,
          paint,
          points: arc(a, b, drawn.map.cards.some(isInTheWay) ? ARCH : 0),
        }
      }),
  )

  const shapes = computed(() =>
    paths.value.map(({ key, change, paint, points }): Shape => {
      const isConsidered = key === considered.value
      return {
        kind: 'line',
        points,
        stroke: paint,
        weight: pixels(isConsidered ? 5 : 2),
        dash: change === 'add' ? undefined : [pixels(4), pixels(7)],
        opacity: isConsidered ? 1 : 0.65,
      }
    }),
  )

  function accept(accepted: SightLine[]): void {
    doc.edit('Accept suggested targets', (level) =>
      applySuggestions(
        level,
        accepted.flatMap((it) => it.suggestions),
      ),
    )
  }

  whenOpened(() => (isShown.value = false))

  return { isShown, range, considered, lines, shapes, accept }
})
