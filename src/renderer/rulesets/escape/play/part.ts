import { referencesOf } from '@shared/rulesets/escape/sheet-rules'
import { topicsOf } from '@shared/rulesets/escape/sheet-topics'
import { gameTests, numberedChoices } from '../../../play/game-commands'
import type { PlayPart } from '../../../play/part'
import { only, type Command } from '../../../shell/command'
import { useEscape } from '../document'
import { useGame } from './game'
import { playSurface } from './play-surface'
import PlayLayer from './PlayLayer.vue'
import PlayPanel from './PlayPanel.vue'

function commands(): Command[] {
  const play = useGame()
  return [
    ...only(
      gameTests().isUnderWay,
      numberedChoices(
        () => play.options,
        ({ action }) => play.act(action),
      ),
    ),
    {
      id: 'game-gamemaster',
      label: 'A Gamemaster Rolls for the Enemies',
      checked: () => play.hasGamemaster,
      run: () => (play.hasGamemaster = !play.hasGamemaster),
    },
  ]
}

export const ESCAPE_PART: PlayPart = {
  surface: playSurface,
  layer: PlayLayer,
  panel: PlayPanel,
  commands,
  references() {
    const { level } = useEscape()
    return [
      {
        title: 'This level',
        introduction: level.briefing ?? '',
        // The page itself places the pieces and counts the wounds.
        topics: topicsOf(level).filter(({ isSetUp, ifRoom }) => !isSetUp && !ifRoom),
      },
      { ...referencesOf([level])[0], title: 'The rules' },
    ]
  },
}
