import { defineStore } from 'pinia'
import { computed, ref } from 'vue'
import { useAnalysis } from './analysis'
import { HEAT_MAPS, type HeatMap, type HeatName } from './heat-maps'

/** The heat map on show. */
export const useHeat = defineStore('heat', () => {
  const analysis = useAnalysis()
  const name = ref<HeatName>('hurt')
  const map = computed((): HeatMap => HEAT_MAPS[name.value])
  /** Hottest first. */
  const spots = computed(() =>
    analysis.tally
      ? map.value.spots(analysis.mission, analysis.tally).sort((a, b) => b.value - a.value)
      : [],
  )
  return { name, map, spots, most: computed(() => spots.value.at(0)?.value ?? 0) }
})
