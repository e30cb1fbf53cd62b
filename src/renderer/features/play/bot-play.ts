import { useNotices } from '@renderer/state/notices'
import { useWindow } from '@renderer/state/window'
import { MOST_ROUNDS } from '@shared/simulation/tally'
import { promiseTimeout, until } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { useAnimation, type Speed } from './animation'
import { playParts, type Advice } from './part'
import { usePlay } from './play'

const MILLISECONDS_BETWEEN_STEPS: Record<Speed, number> = { normal: 300, fast: 100, off: 100 }

/** The bot at the table: it advises, or takes over. */
export const useBotPlay = defineStore('bot-play', () => {
  const [animation, notices, play, view] = [useAnimation(), useNotices(), usePlay(), useWindow()]
  const suggestion = shallowRef<Advice>()
  /** Stands for the run in progress, so that one that was stopped cannot carry on. */
  const run = shallowRef<symbol>()
  let isOwnStep = false

  const stop = () => void (run.value = undefined)
  const adviser = () => playParts().designerPart!.adviser()

  async function takeOver(): Promise<void> {
    const mine = (run.value = Symbol())
    const advise = adviser()
    const lastRound = play.game!.round + MOST_ROUNDS
    suggestion.value = undefined
    try {
      while (run.value === mine && play.game?.outcome === 'playing') {
        const before = play.game
        if (before.round > lastRound) return notices.tell('The bot is getting nowhere, and stops.')
        isOwnStep = true
        await advise().take()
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
    [() => play.game, () => view.mode, () => play.isSetAside],
    () => {
      suggestion.value = undefined
      if (!isOwnStep || view.mode !== 'play') stop()
    },
    { flush: 'sync' },
  )

  return {
    suggestion,
    isPlaying: computed(() => !!run.value),
    suggest: () => void (suggestion.value = adviser()()),
    accept: () => suggestion.value!.take(),
    takeOver,
    stop,
  }
})
