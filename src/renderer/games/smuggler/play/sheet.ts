import { phaseOf, type Game } from '@shared/games/smuggler/engine/game'
import { IMPROVEMENTS } from '@shared/games/smuggler/model/terms'
import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import { useGame } from './game'

/** The character sheet stays after the last point is spent, so that it can be taken back. */
export const useSheet = defineStore('smuggler-sheet', () => {
  const play = useGame()
  const closedIn = shallowRef<Game>()
  const isSpending = computed(() => !!play.game && phaseOf(play.game) === 'spend')
  const isFilled = computed(
    () => !isSpending.value && closedIn.value !== play.game && IMPROVEMENTS.some(play.canRefund),
  )
  return {
    isFilled,
    isShown: computed(() => isSpending.value || isFilled.value),
    close: () => (closedIn.value = play.game),
  }
})
