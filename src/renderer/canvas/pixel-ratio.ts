import { useDevicePixelRatio, useEventListener } from '@vueuse/core'
import { ref, watch, type Ref } from 'vue'

/** Chromium does not always tell a media query that the ratio has changed, so a resize asks again. */
export function usePixelRatio(): Ref<number> {
  const ratio = ref(devicePixelRatio)
  const update = () => (ratio.value = devicePixelRatio)
  watch(useDevicePixelRatio().pixelRatio, update)
  useEventListener('resize', update)
  return ratio
}
