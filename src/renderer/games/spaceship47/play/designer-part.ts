import { Move } from '@lucide/vue'
import { gameTests } from '@renderer/features/play/commands'
import type { Advice, DesignerPart } from '@renderer/features/play/part'
import { usePlay } from '@renderer/features/play/play'
import { useSetUp } from '@renderer/features/play/set-up'
import type { Command } from '@renderer/state/command'
import { useWindow } from '@renderer/state/window'
import { memoizeLatest } from '@shared/base/memoize'
import { capitalised, listed, percent, quoted } from '@shared/base/text'
import type { Bot } from '@shared/games/spaceship47/bots/bot'
import type { Knowledge } from '@shared/simulation/analyst'
import { usePractice } from '@renderer/features/analyse/practice'
import { createBot } from '@shared/games/spaceship47/bots/bots'
import { actionOf } from '@shared/games/spaceship47/engine/actions'
import type { Choice } from '@shared/games/spaceship47/engine/choices'
import type { Game, Mission } from '@shared/games/spaceship47/engine/game'
import { copyGame } from '@shared/games/spaceship47/engine/copy'
import { offerOf } from '@shared/games/spaceship47/play/offers'
import { until } from '@vueuse/core'
import { arrangeSurface } from './arrange-surface'
import { useArranging } from './arranging'
import { useForecast } from './forecast'
import { useGame } from './game'
import ArrangeForm from './panels/ArrangeForm.vue'
import EventStates from './panels/EventStates.vue'
import WhatIf from './panels/WhatIf.vue'

/** The practised bot, if it is ready for this level and party. Without its knowledge it is the standard one. */
function botFor({ mission }: Game): Bot {
  const heroes = mission.heroes.slice(0, mission.partySize).map(({ card }) => card.name)
  const knowledge = usePractice().knowledgeOf({ level: mission.level, heroes })
  const bot = latestBot(mission, knowledge)
  bot.begin(0)
  return bot
}

const latestBot = memoizeLatest((mission: Mission, knowledge: Knowledge | undefined) =>
  createBot('practised', mission, knowledge),
)

function inWords(game: Game, choice: Choice): string {
  if (choice.do === 'end-phase') return `End the ${capitalised(game.phase)} phase.`
  const { board, creatures, heroes, terrain } = game.mission
  const { label, odds, aimedAt, hits } = offerOf(game, choice)
  const { name } = creatures[choice.hero]
  const chance = odds ? ` (${percent(odds.success)})` : ''
  const where = listed(aimedAt.map((section) => board.ids[section]))
  if (choice.do === 'move') return `${name} moves to ${where}${chance}.`
  if (choice.do === 'task') return `${name} tries ${quoted(label)}${chance}.`
  if (choice.do === 'clear')
    return `${name} tries to clear ${terrain[choice.terrain].name} from ${where}${chance}.`
  if (choice.do === 'power') return `${name} uses ${label}${chance}.`
  const weapon = heroes[choice.hero].weapons[choice.weapon]
  const targets = listed(hits.map(({ creature }) => creatures[creature].name))
  // A blast also catches those in the sections round the one that it is aimed at.
  if (hits.length > 1)
    return `${name} aims ${weapon.name} at ${where}, to catch ${targets}${chance}.`
  return `${name} uses ${weapon.name} on ${targets} in ${where}${chance}.`
}

export function adviser(): () => Advice {
  const play = useGame()
  const bot = botFor(play.game!)
  // The bot keeps to its plans only while it is shown the same object.
  const seen = copyGame(play.game!)
  return () => {
    const game = play.game!
    const choice = bot.decide(Object.assign(seen, copyGame(game)))
    return {
      choice,
      text: inWords(game, choice),
      async take() {
        play.act(actionOf(game, choice))
        if (play.awaitedRoll) await until(() => play.awaitedRoll).toBeUndefined()
      },
    }
  }
}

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
