import { defineStore } from 'pinia'
import { ref, shallowRef, type Component } from 'vue'

export type Mode = 'edit' | 'play' | 'print'

/** What the window is showing. */
export const useWindow = defineStore('window', () => {
  const mode = ref<Mode | 'start'>('start')
  /** It closes by emitting `close`. */
  const dialog = shallowRef<{ is: Component; props?: object }>()
  return { mode, dialog }
})
