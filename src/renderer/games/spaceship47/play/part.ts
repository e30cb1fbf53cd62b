import { ChevronsRight, SkipForward, UserRound } from '@lucide/vue'
import { gameTests, numberedChoices } from '@renderer/features/play/commands'
import type { PlayPart } from '@renderer/features/play/part'
import { only, type Command } from '@renderer/state/command'
import { tokensOf } from '@shared/games/spaceship47/drawing/tokens'
import { referencesOf } from '@shared/games/spaceship47/print/rules'
import { withOpenEffects } from '@shared/games/spaceship47/print/secrets'
import { topicsOf } from '@shared/games/spaceship47/print/topics'
import { useSpaceship47 } from '../document'
import { useKnown } from './known'
import PlayLayer from './panels/PlayLayer.vue'
import PlayPanel from './panels/PlayPanel.vue'
import { playSurface } from './play-surface'
import { useTurn } from './turn'

export function commands(): Command[] {
  const turn = useTurn()

  return only(gameTests().isUnderWay, [
    {
      id: 'play-next',
      label: 'Next Hero',
      keys: ['N'],
      icon: UserRound,
      enabled: () => turn.ready.length > 0,
      run: turn.next,
    },
    {
      id: 'play-weapon',
      label: 'Next Weapon or Power',
      keys: ['W'],
      enabled: () => turn.hand.length > 1,
      run: () => turn.take(turn.hand.indexOf(turn.held!) + 1),
    },
    {
      id: 'play-pass',
      label: 'Pass',
      keys: ['P'],
      icon: SkipForward,
      enabled: () => turn.hero !== undefined,
      run: turn.pass,
    },
    {
      id: 'play-end-phase',
      label: 'End Phase',
      keys: ['E'],
      icon: ChevronsRight,
      run: turn.endPhase,
    },
    ...numberedChoices(
      () => turn.offers,
      ({ choice }) => turn.choose(choice),
    ),
  ])
}

export const SPACESHIP_47_PART: PlayPart = {
  surface: playSurface,
  layer: PlayLayer,
  panel: PlayPanel,
  commands,
  references() {
    const [doc, known] = [useSpaceship47(), useKnown()]
    const shown = withOpenEffects(known.level, doc.level)
    return [
      {
        title: 'This level',
        introduction: known.level.briefing ?? '',
        // The page itself places the pieces and counts the damage.
        topics: topicsOf(shown, tokensOf(doc.level), doc.level).filter(({ isSetUp }) => !isSetUp),
      },
      { ...referencesOf([shown])[0], title: 'The rules' },
    ]
  },
}
