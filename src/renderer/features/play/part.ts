import type { Surface } from '@renderer/canvas/surface'
import type { Command } from '@renderer/state/command'
import { useDocument } from '@renderer/state/document'
import { defineProvided } from '@renderer/state/provided'
import type { Rulesets } from '@shared/level/ruleset'
import type { Reference } from '@shared/print/reference'
import { computedWithControl } from '@vueuse/core'
import { computed, type Component } from 'vue'
import { usePlay } from './play'

/** A ruleset's Play, as any player has it: in the editor, or on the playtester's page. */
export interface PlayPart {
  surface(): Surface
  /** Floats over the map. */
  layer: Component
  panel: Component
  /** Lies below the map, for a game with more on the table. */
  dock?: Component
  commands(): Command[]
  /** The open level without its secrets, and the rules. */
  references(): Reference[]
}

/** What a bot would do now. */
export interface Advice {
  /** In the ruleset's own terms, for its surface to show. */
  choice: unknown
  text: string
  /** Settles once the step is made, or the player has declined it. */
  take(): Promise<void> | void
}

/** What a ruleset adds to Play for its designer. None of it is built into the playtester's page. */
export interface DesignerPart {
  /** Its own buttons in the tool bar. */
  tools: { id: string; label?: string }[]
  commands(): Command[]
  /** Seats a bot at the game in progress. Each call of the result advises on the game as it is then. */
  adviser(): () => Advice
  /** Shown instead of the part's surface while the game is set aside. */
  asideSurface?(): Surface
  /** For the ruleset's own components to show, where they find them. */
  extras?: Record<string, Component>
}

/** On a playtester's page, no game has a `designerPart`. */
export const usePlayParts =
  defineProvided<Rulesets<{ playPart: PlayPart; designerPart?: DesignerPart }>>('play-parts')

/** Those of the open level's game. */
export const playParts = () => usePlayParts()[useDocument().ruleset.id]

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
