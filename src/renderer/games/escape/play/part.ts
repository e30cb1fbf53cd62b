import { gameTests, numberedChoices } from '@renderer/features/play/commands'
import type { PlayPart } from '@renderer/features/play/part'
import { only, type Command } from '@renderer/state/command'
import { referencesOf } from '@shared/games/escape/print/rules'
import { topicsOf } from '@shared/games/escape/print/topics'
import { useEscape } from '../document'
import { useGame } from './game'
import PlayLayer from './panels/PlayLayer.vue'
import PlayPanel from './panels/PlayPanel.vue'
import { playSurface } from './play-surface'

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
        topics: topicsOf(level).filter(({ isSetUp }) => !isSetUp),
      },
      { ...referencesOf([level])[0], title: 'The rules' },
    ]
  },
}
