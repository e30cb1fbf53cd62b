import { usePlayContext } from '@renderer/features/play/context'
import { playParts } from '@renderer/features/play/part'
import { levelFigures } from '@shared/games/spaceship47/drawing/map'
import { tokensOf } from '@shared/games/spaceship47/drawing/tokens'
import type { Game } from '@shared/games/spaceship47/engine/game'
import type { Effect } from '@shared/games/spaceship47/model/effect-kinds'
import { isHiddenEffect, isHiddenEvent } from '@shared/games/spaceship47/model/hidden-trackers'
import {
  withOpenEffects,
  withoutHidden,
  withoutSecrets,
} from '@shared/games/spaceship47/print/secrets'
import { defineStore } from 'pinia'
import { computed } from 'vue'
import { useSpaceship47 } from '../document'

/** The level as whoever is playing may know it. The designer has hidden trackers in the Events tab. */
export const useKnown = defineStore('known', () => {
  const [doc, { tools }] = [useSpaceship47(), usePlayContext()]
  const level = computed(() => (tools ? withoutHidden(doc.level) : withoutSecrets(doc.level)))
  /** Its lists are whole, but no effect in them speaks of a hidden tracker. */
  const open = computed(() => withOpenEffects(doc.level))
  return {
    level,
    open,
    /** For putting the enemies' tactics into words. */
    wordedFrom({ mission, ...game }: Game): Game {
      const types = mission.types.map((it, at) => ({ ...it, type: open.value.enemyTypes[at] }))
      return { ...game, mission: { ...mission, types } }
    },
    figures: () => levelFigures(level.value, tokensOf(doc.level)),
    hasEvent(index: number) {
      const event = doc.level.events[index]
      return !isHiddenEvent(event, doc.level) && (!!tools || !event.secret)
    },
    /** The designer may always change a table's result. */
    hasTable: (roll: Effect[][]) => !!tools || !isHiddenEffect({ roll }, doc.level),
    hasTracker: (index: number) => level.value.trackers.includes(doc.level.trackers[index]),
  }
})

/** The designer's own components. A playtester's page has none. */
export const useExtras = () => playParts().designerPart?.extras
