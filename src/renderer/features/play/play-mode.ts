import { useDocument } from '@renderer/state/document'
import { computedWithControl } from '@vueuse/core'
import { computed } from 'vue'
import { playParts } from './part'
import { usePlay } from './play'

/** What Play shows for the open level's game. */
export function playMode() {
  const [doc, play] = [useDocument(), usePlay()]
  // A surface knows where the pointer is, so it is made anew only for another game.
  const surfaces = computedWithControl(
    () => doc.ruleset,
    () => {
      const { playPart, designerPart } = playParts()
      return { usual: playPart.surface(), aside: designerPart?.asideSurface?.() }
    },
  )
  return computed(() => {
    const { layer, panel, dock } = playParts().playPart
    const { usual, aside = usual } = surfaces.value
    return { surface: play.isSetAside ? aside : usual, layer, panel, dock }
  })
}
