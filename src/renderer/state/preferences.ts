import { PALETTES } from '@shared/drawing/palette'
import { usePreferredContrast, usePreferredDark, useStorage } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, watchEffect } from 'vue'

export const THEMES = {
  system: 'Automatic Theme',
  light: 'Light Theme',
  dark: 'Dark Theme',
  contrast: 'High-Contrast Theme',
}
export type Theme = keyof typeof THEMES

export const SCALES = [1, 1.25, 1.5, 1.75, 2]

/** A choice that is remembered. A stored value that is no longer on offer gives the first. */
export function usePreference<Value>(name: string, choices: readonly Value[]) {
  // Where the browser refuses storage, the choice lasts as long as the page.
  const stored = useStorage(name, choices[0], undefined, { onError() {} })
  return computed<Value>({
    get: () => (choices.includes(stored.value) ? stored.value : choices[0]),
    set: (value) => (stored.value = value),
  })
}

export const usePreferences = defineStore('preferences', () => {
  const [prefersDark, prefersContrast] = [usePreferredDark(), usePreferredContrast()]
  const theme = usePreference('theme', Object.keys(THEMES) as Theme[])
  const scale = usePreference('scale', SCALES)

  const look = computed(() => {
    if (theme.value !== 'system') return theme.value
    return prefersContrast.value === 'more' ? 'contrast' : prefersDark.value ? 'dark' : 'light'
  })
  const palette = computed(() => PALETTES[look.value])

  watchEffect(() => {
    const { dataset, style } = document.documentElement
    dataset.theme = look.value
    style.fontSize = `${scale.value * 100}%`
    for (const [paint, colour] of Object.entries(palette.value)) {
      style.setProperty(`--map-${paint}`, colour)
    }
  })

  return { theme, scale, palette }
})
