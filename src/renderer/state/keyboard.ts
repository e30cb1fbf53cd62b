import { useEventListener } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, ref } from 'vue'

/** Whether the designer is working without a pointer, and so needs to be shown other things. */
export const useKeyboard = defineStore('keyboard', () => {
  const last = ref<'pointer' | 'keys'>()
  const options = { capture: true, passive: true }
  useEventListener('pointerdown', () => (last.value = 'pointer'), options)
  // Someone with a pointer presses shortcuts too, but has no need to move the focus by keys.
  useEventListener(
    'keydown',
    ({ key }) => (!last.value || key === 'Tab' || key === 'F6') && (last.value = 'keys'),
    options,
  )
  useEventListener(
    'pointermove',
    ({ movementX, movementY }) => (movementX || movementY) && (last.value = 'pointer'),
    options,
  )
  return { isInUse: computed(() => last.value === 'keys') }
})
