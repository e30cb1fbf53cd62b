import { gameTests, numberedChoices } from '@renderer/features/play/commands'
import type { PlayPart } from '@renderer/features/play/part'
import { only } from '@renderer/state/command'
import { useSmuggler } from '../document'
import { useGame } from './game'
import PlayDock from './panels/PlayDock.vue'
import PlayLayer from './panels/PlayLayer.vue'
import PlayPanel from './panels/PlayPanel.vue'
import { playSurface } from './play-surface'
import { screenReferences } from './references'

export const SMUGGLER_PART: PlayPart = {
  surface: playSurface,
  layer: PlayLayer,
  panel: PlayPanel,
  dock: PlayDock,
  commands() {
    const play = useGame()
    return only(
      gameTests().isUnderWay,
      numberedChoices(() => play.numbered, play.take),
    )
  },
  references: () => screenReferences(useSmuggler().level),
}
