import { creatureLabels } from '@shared/rulesets/spaceship47/drawing'
import { referencesOf } from '@shared/rulesets/spaceship47/sheet-rules'
import { topicsOf } from '@shared/rulesets/spaceship47/sheet-topics'
import type { PlayPart } from '../../../play/part'
import { useSpaceship47 } from '../document'
import { commands } from './commands'
import { useKnown } from './known'
import { playSurface } from './play-surface'
import PlayLayer from './PlayLayer.vue'
import PlayPanel from './PlayPanel.vue'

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
