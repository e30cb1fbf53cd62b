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
