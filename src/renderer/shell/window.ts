import { defineStore } from 'pinia'
import { ref } from 'vue'

export type Mode = 'edit' | 'play' | 'print'

/** What the window is showing. */
export const useWindow = defineStore('window', () => {
  const mode = ref<Mode | 'start'>('start')
  return { mode }
})
