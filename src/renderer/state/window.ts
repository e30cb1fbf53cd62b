import { defineStore } from 'pinia'
import { ref, shallowRef, watch, type Component } from 'vue'

export type Mode = 'edit' | 'play' | 'analyse' | 'print'

/** What the window is showing. */
export const useWindow = defineStore('window', () => {
  /** With no level open, `start` shows the open campaign, or else the start screen. */
  const mode = ref<Mode | 'start'>('start')
  /** It closes by emitting `close`. */
  const dialog = shallowRef<{ is: Component; props?: object }>()
  /** Goes up to build the whole window afresh, after an error has left part of it undrawn. */
  const redraws = ref(0)
  const showsPanel = ref(true)
  // Each mode begins in its panel.
  watch(mode, () => (showsPanel.value = true), { flush: 'sync' })
  return { mode, dialog, redraws, showsPanel }
})
