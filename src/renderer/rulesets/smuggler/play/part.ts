import { appendicesOf } from '@shared/rulesets/smuggler/sheet-appendices'
import { referencesOf } from '@shared/rulesets/smuggler/sheet-rules'
import { topicsOf } from '@shared/rulesets/smuggler/sheet-topics'
import { gameTests, numberedChoices } from '../../../play/game-commands'
import type { PlayPart } from '../../../play/part'
import { only } from '../../../shell/command'
import { useSmuggler } from '../document'
import { useGame } from './game'
import { playSurface } from './play-surface'
import PlayDock from './PlayDock.vue'
import PlayLayer from './PlayLayer.vue'
import PlayPanel from './PlayPanel.vue'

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
  references() {
    const { level } = useSmuggler()
    return [
      {
        title: 'This scenario',
        introduction: level.briefing ?? '',
        // The page itself sets up the ship and counts the days.
        topics: topicsOf(level).filter(
          ({ isSetUp, heading, entries }) => !isSetUp && heading !== 'Days' && entries.length > 0,
        ),
      },
      { ...referencesOf([level])[0], title: 'The rules' },
      ...appendicesOf([level]),
    ]
  },
}
