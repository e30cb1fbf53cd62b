import { Move } from '@lucide/vue'
import { gameTests } from '@renderer/features/play/commands'
import type { DesignerPart } from '@renderer/features/play/part'
import { usePlay } from '@renderer/features/play/play'
import { useSetUp } from '@renderer/features/play/set-up'
import type { Command } from '@renderer/state/command'
import { useWindow } from '@renderer/state/window'
import { adviser } from './adviser'
import { arrangeSurface } from './arrange-surface'
import { useArranging } from './arranging'
import { useForecast } from './forecast'
import { useGame } from './game'
import ArrangeForm from './panels/ArrangeForm.vue'
import EventStates from './panels/EventStates.vue'
import WhatIf from './panels/WhatIf.vue'

function commands(): Command[] {
  const [arranging, game, forecast] = [useArranging(), useGame(), useForecast()]
  const [play, setUp, view] = [usePlay(), useSetUp(), useWindow()]
  return [
    {
      id: 'play-forecast',
      label: 'What Will the Enemies Do?',
      keys: ['I'],
      enabled: gameTests().isUnderWay,
      checked: () => forecast.tab === 'enemies',
      run: () => (forecast.tab = forecast.tab === 'enemies' ? 'log' : 'enemies'),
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
