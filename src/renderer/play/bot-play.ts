import { MOST_ROUNDS } from '@shared/rulesets/spaceship47/analysis/tally'
import type { Bot } from '@shared/rulesets/spaceship47/bots/bot'
import { createBot } from '@shared/rulesets/spaceship47/bots/bots'
import { actionOf } from '@shared/rulesets/spaceship47/engine/actions'
import type { Choice } from '@shared/rulesets/spaceship47/engine/choices'
import { copyGame, type Game } from '@shared/rulesets/spaceship47/engine/game'
import type { Mission } from '@shared/rulesets/spaceship47/engine/mission'
import { promiseTimeout, until } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { useNotices } from '../shell/notices'
import { useWindow } from '../shell/window'
import { useAnimation, type Speed } from './animation'
import { useArranging } from './arranging'
import { usePlay } from './play'

const MILLISECONDS_BETWEEN_STEPS: Record<Speed, number> = { normal: 300, fast: 100, off: 100 }

const bots = new WeakMap<Mission, Bot>()

function botFor({ mission }: Game): Bot {
  const bot = bots.get(mission) ?? createBot('standard', mission)
  bots.set(mission, bot)
  bot.begin(0)
  return bot
}

/** The standard bot at the table: it advises, or takes over. */
export const useBotPlay = defineStore('bot-play', () => {
  const [animation, arranging, notices] = [useAnimation(), useArranging(), useNotices()]
  const [play, view] = [usePlay(), useWindow()]
  const suggestion = shallowRef<Choice>()
  /** Stands for the run in progress, so that one that was stopped cannot carry on. */
  const run = shallowRef<symbol>()
  let isOwnStep = false

  const stop = () => void (run.value = undefined)
  const make = (choice: Choice) => play.act(actionOf(play.game!, choice))

  async function takeOver(): Promise<void> {
    const mine = (run.value = Symbol())
    const bot = botFor(play.game!)
    const lastRound = play.game!.round + MOST_ROUNDS
    // The bot keeps to its plans only while it is shown the same object.
    const seen = copyGame(play.game!)
    suggestion.value = undefined
    try {
      while (run.value === mine && play.game?.outcome === 'playing') {
        const before = play.game
        if (before.round > lastRound) return notices.tell('The bot is getting nowhere, and stops.')
        isOwnStep = true
        make(bot.decide(Object.assign(seen, copyGame(before))))
        if (play.awaitedRoll) await until(() => play.awaitedRoll).toBeUndefined()
        isOwnStep = false
        // The player declined to enter a real roll.
        if (play.game === before) return
        await until(() => animation.frame).toBeUndefined()
        await promiseTimeout(MILLISECONDS_BETWEEN_STEPS[animation.speed])
      }
    } finally {
      if (run.value === mine) stop()
    }
  }

  // Whatever the player does to the game, such as an undo, takes it back from the bot.
  watch(
    [() => play.game, () => view.mode, () => arranging.game],
    () => {
      suggestion.value = undefined
      if (!isOwnStep || view.mode !== 'play') stop()
    },
    { flush: 'sync' },
  )

  return {
    suggestion,
    isPlaying: computed(() => !!run.value),
    suggest: () => void (suggestion.value = botFor(play.game!).decide(play.game!)),
    accept: () => make(suggestion.value!),
    takeOver,
    stop,
  }
})
