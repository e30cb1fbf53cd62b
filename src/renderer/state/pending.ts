// What the designer is in the middle of. Every command settles it before it acts.
import type { Path } from '@shared/format/path'
import { shallowRef } from 'vue'

/** Commits the text that is still being typed in a field. */
export const typing = shallowRef<() => void>()

/** While `typing` is set, that text. It has a `path` if it can stand there just as it is. */
export const typed = shallowRef<{ label: string; text: string; path?: Path }>()

/** Abandons the drag in progress. */
export const dragging = shallowRef<() => void>()

export function settle(): void {
  dragging.value?.()
  typing.value?.()
}

/** Work that goes when the open level does: the game in progress. */
export const dependentWork = new Set<{
  isUnsaved(): boolean
  mayDrop(): Promise<boolean>
  drop(): void
}>()
