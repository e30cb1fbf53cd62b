import type { Shape } from '@shared/drawing/shapes'
import { linkKey } from '@shared/map/letters'
import { applySuggestions, suggestTargets, type Suggestion } from '@shared/map/sight'
import { defineStore } from 'pinia'
import { computed, ref, watch } from 'vue'
import { arc, pixels } from '../../../../canvas/highlights'
import { useSpaceship47 } from '../../document'
import { useDrawn } from '../../../../edit/drawn'

/** One change to the sight between two sections, in one direction or both. */
export interface SightLine {
  key: string
  suggestions: Suggestion[]
}

const USUAL_RANGE = 220
const MOST_DRAWN = 600

/** The targets that the walls imply, while the panel is showing them. */
export const useSight = defineStore('sight', () => {
  const [doc, drawn] = [useSpaceship47(), useDrawn()]
  const isShown = ref(false)
  const range = ref(USUAL_RANGE)
  const considered = ref<string>()

  const lines = computed((): SightLine[] => {
    const pairs = new Map<string, Suggestion[]>()
    for (const it of isShown.value ? suggestTargets(doc.level.map, range.value) : []) {
      const key = `${it.change} ${linkKey([it.from, it.to])}`
      pairs.set(key, [...(pairs.get(key) ?? []), it])
    }
    return [...pairs].map(([key, suggestions]) => ({ key, suggestions }))
  })

  const shapes = computed(() =>
    lines.value.slice(0, MOST_DRAWN).map(({ key, suggestions: [{ from, to, change }] }): Shape => {
      const [a, b] = [from, to].map((id) => drawn.map.cardOf.get(id)!)
      const isConsidered = key === considered.value
      return {
        kind: 'line',
        // Straight lines along a row of sections would lie on one another.
        points: arc(a, b, 0.08),
        stroke: change === 'add' ? 'good' : 'danger',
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

  watch(
    () => doc.opened,
    () => (isShown.value = false),
  )

  return { isShown, range, considered, lines, shapes, accept }
})
