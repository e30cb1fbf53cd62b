import { levelDiffers, readGame, writeGame } from '@shared/level/game-file'
import { creatureLabels } from '@shared/rulesets/spaceship47/drawing'
import { savedGameOf } from '@shared/rulesets/spaceship47/saved-game'
import { referencesOf } from '@shared/rulesets/spaceship47/sheet-rules'
import { topicsOf } from '@shared/rulesets/spaceship47/sheet-topics'
import { useKnown } from '../play/known'
import { usePlay } from '../play/play'
import { playCommands } from '../play/play-commands'
import { playSurface } from '../play/play-surface'
import PlayLayer from '../play/PlayLayer.vue'
import PlayPanel from '../play/PlayPanel.vue'
import { useDocument } from '../shell/document'
import type { Ruleset } from './ruleset'

export function spaceship47(): Ruleset {
  const [doc, known, play] = [useDocument(), useKnown(), usePlay()]
  return {
    surface: playSurface(),
    layer: PlayLayer,
    panel: PlayPanel,
    commands: playCommands(),
    play,
    references: () => [
      {
        title: 'This level',
        introduction: known.level.briefing ?? '',
        // The page itself places the pieces and counts the damage.
        topics: topicsOf(known.level, creatureLabels(doc.level), false).filter(
          ({ isSetUp, ifRoom }) => !isSetUp && !ifRoom,
        ),
      },
      { ...referencesOf([known.level])[0], title: 'The rules' },
    ],
    write: () => writeGame(savedGameOf(play.timeline!, play.seed, play.openingNote)),
    read({ bytes, name }) {
      const saved = readGame(bytes, name)
      return {
        isOn: (level) => !!saved.level && !levelDiffers(saved, level),
        resume: () => play.resume(saved),
      }
    },
  }
}
