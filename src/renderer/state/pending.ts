import type { Path } from '@shared/format/path'
import { defineStore } from 'pinia'
import { markRaw, shallowRef } from 'vue'

interface DependentWork {
  isUnsaved(): boolean
  mayDrop(): Promise<boolean>
  drop(): void
}

/** What the designer is in the middle of. Every command settles it before it acts. */
export const usePending = defineStore('pending', () => {
  /** Commits the text that is still being typed in a field. */
  const typing = shallowRef<() => void>()
  /** While `typing` is set, that text. It has a `path` if it can stand there just as it is. */
  const typed = shallowRef<{ label: string; text: string; path?: Path }>()
  /** Abandons the drag in progress. */
  const dragging = shallowRef<() => void>()
  /** Work that goes when the open level does: the game in progress. */
  const dependentWork = markRaw(new Set<DependentWork>())

  function settle(): void {
    dragging.value?.()
    typing.value?.()
  }

  return { typing, typed, dragging, dependentWork, settle }
})
