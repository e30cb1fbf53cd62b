// What the designer is in the middle of. Every command settles it before it acts.
import { shallowRef } from 'vue'

/** Commits the text that is still being typed in a field. */
export const typing = shallowRef<() => void>()

/** Abandons the drag in progress. */
export const dragging = shallowRef<() => void>()

export function settle(): void {
  dragging.value?.()
  typing.value?.()
}

/** Unsaved work that goes when the open level does, such as a game's notes. */
export const dependentWork = new Set<{ isUnsaved(): boolean; mayDrop(): Promise<boolean> }>()
