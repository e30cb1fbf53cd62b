import { useDocument } from '@renderer/state/document'
import { RULESET_IDS } from '@shared/level/ruleset'
import { computed } from 'vue'
import type { DesignerPart } from './part'
import { PLAY_PARTS } from './parts'
import { usePlay } from './play'

/** What Play shows for the open level's ruleset. Every surface is made at once, while a component is being set up. */
export function playMode(designerParts?: Record<string, DesignerPart>) {
  const [doc, play] = [useDocument(), usePlay()]
  const surfaces = new Map(
    RULESET_IDS.map((id) => [
      id,
      { usual: PLAY_PARTS[id].surface(), aside: designerParts?.[id].asideSurface?.() },
    ]),
  )
  return computed(() => {
    const { layer, panel, dock } = PLAY_PARTS[doc.ruleset.id]
    const { usual, aside = usual } = surfaces.get(doc.ruleset.id)!
    return { surface: play.isSetAside ? aside : usual, layer, panel, dock }
  })
}
