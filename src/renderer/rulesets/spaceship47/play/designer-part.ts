import { Move } from '@lucide/vue'
import { gameTests } from '../../../play/game-commands'
import type { DesignerPart } from '../../../play/part'
import { usePlay } from '../../../play/play'
import { useSetUp } from '../../../play/set-up'
import type { Command } from '../../../shell/command'
import { useWindow } from '../../../shell/window'
import { adviser } from './adviser'
import { arrangeSurface } from './arrange-surface'
import ArrangeForm from './ArrangeForm.vue'
import { useArranging } from './arranging'
import EventStates from './EventStates.vue'
import { useGame } from './game'
import { useIntentions } from './intentions'
import WhatIf from './WhatIf.vue'

function commands(): Command[] {
  const [arranging, game, intentions] = [useArranging(), useGame(), useIntentions()]
  const [play, setUp, view] = [usePlay(), useSetUp(), useWindow()]
  return [
    {
      id: 'play-intentions',
      label: 'What Will the Enemies Do?',
      keys: ['I'],
      enabled: gameTests().isUnderWay,
      checked: () => intentions.tab === 'enemies',
      run: () => (intentions.tab = intentions.tab === 'enemies' ? 'log' : 'enemies'),
    },
    {
      id: 'play-arrange',
      label: 'Play from Here…',
      icon: Move,
      enabled: () =>
        view.mode === 'play' &&
        (play.game ? play.game.outcome === 'playing' : setUp.obstacles.length === 0),
      checked: () => !!arranging.game,
      run: () => (arranging.game ? arranging.cancel() : arranging.begin()),
    },
    {
      id: 'game-real-dice',
      label: 'Enter Real Dice',
      checked: () => game.usesRealDice,
      run: () => (game.usesRealDice = !game.usesRealDice),
    },
  ]
}

export const SPACESHIP_47_DESIGNER: DesignerPart = {
  tools: [{ id: 'play-arrange', label: 'Play from here' }],
  commands,
  adviser,
  asideSurface: arrangeSurface,
  extras: { ArrangeForm, EventStates, WhatIf },
}
