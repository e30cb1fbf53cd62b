import { useDocument } from '@renderer/state/document'
import { defineStore } from 'pinia'
import { computed, ref } from 'vue'
import { useAnalysis } from './analysis'
import { analysed } from './analysis-view'
import { usePlaytests } from './playtests'

/** The heat map on show. */
export const useHeat = defineStore('heat', () => {
  const [analysis, doc, playtests] = [useAnalysis(), useDocument(), usePlaytests()]
  const view = computed(() => analysed().analysisView)
  const maps = computed(() => (playtests.isShown ? playtests.heatMaps : view.value.heatMaps))
  const chosen = ref('')
  const ofPeople = () => (playtests.finished.length > 0 ? 'people' : 'notes')
  const name = computed({
    get: () => [chosen.value, view.value.firstHeatMap, ofPeople()].find((it) => it in maps.value)!,
    set: (name) => (chosen.value = name),
  })
  const map = computed(() => maps.value[name.value])
  /** The People tab's maps read no tally of the analysis, so they do not wait for one. */
  const isReady = computed(() => playtests.isShown || !!analysis.tally)
  /** Hottest first. */
  const spots = computed(() =>
    isReady.value
      ? map.value.spots(doc.level, analysis.tally!).sort((a, b) => b.value - a.value)
      : [],
  )
  return { isReady, maps, name, map, spots, most: computed(() => spots.value.at(0)?.value ?? 0) }
})
