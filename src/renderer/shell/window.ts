import { defineStore } from 'pinia'
import { ref, shallowRef, type Component } from 'vue'

export type Mode = 'edit' | 'play' | 'analyse' | 'print'

/** What the window is showing. */
export const useWindow = defineStore('window', () => {
  /** With no level open, `start` shows the open campaign, or else the start screen. */
  const mode = ref<Mode | 'start'>('start')
  /** It closes by emitting `close`. */
  const dialog = shallowRef<{ is: Component; props?: object }>()
  /** Goes up to build the whole window afresh, after an error has left part of it undrawn. */
  const redraws = ref(0)
  return { mode, dialog, redraws }
})
