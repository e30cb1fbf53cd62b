import type { PlayPart } from '@renderer/features/play/part'
import { creatureLabels } from '@shared/games/spaceship47/drawing/map'
import { referencesOf } from '@shared/games/spaceship47/print/rules'
import { topicsOf } from '@shared/games/spaceship47/print/topics'
import { useSpaceship47 } from '../document'
import { commands } from './commands'
import { useKnown } from './known'
import PlayLayer from './panels/PlayLayer.vue'
import PlayPanel from './panels/PlayPanel.vue'
import { playSurface } from './play-surface'

export const SPACESHIP_47_PART: PlayPart = {
  surface: playSurface,
  layer: PlayLayer,
  panel: PlayPanel,
  commands,
  references() {
    const [doc, known] = [useSpaceship47(), useKnown()]
    return [
      {
        title: 'This level',
        introduction: known.level.briefing ?? '',
        // The page itself places the pieces and counts the damage.
        topics: topicsOf(known.level, creatureLabels(doc.level), false).filter(
          ({ isSetUp, ifRoom }) => !isSetUp && !ifRoom,
        ),
      },
      { ...referencesOf([known.level])[0], title: 'The rules' },
    ]
  },
}
