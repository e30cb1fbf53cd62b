import { gameTests, numberedChoices } from '../../../play/game-commands'
import type { PlayPart } from '../../../play/part'
import { only } from '../../../shell/command'
import { useSmuggler } from '../document'
import { useGame } from './game'
import { playSurface } from './play-surface'
import PlayDock from './PlayDock.vue'
import PlayLayer from './PlayLayer.vue'
import PlayPanel from './PlayPanel.vue'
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
