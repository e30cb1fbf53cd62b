import { PALETTES } from '@shared/drawing/palette'
import { usePreferredDark } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, watchEffect } from 'vue'

export const usePreferences = defineStore('preferences', () => {
  const prefersDark = usePreferredDark()
  const theme = computed(() => (prefersDark.value ? 'dark' : 'light'))
  const palette = computed(() => PALETTES[theme.value])

  watchEffect(() => {
    const { dataset, style } = document.documentElement
    dataset.theme = theme.value
    for (const [paint, colour] of Object.entries(palette.value))
      style.setProperty(`--map-${paint}`, colour)
  })

  return { palette }
})
