import { timelineOf, usePlay } from '@renderer/features/play/play'
import type { GameEvent } from '@shared/games/escape/engine/events'
import type { Game } from '@shared/games/escape/engine/game'
import { choicesOf, RULES, type Offer } from '@shared/games/escape/engine/play'
import type { Action } from '@shared/games/escape/model/game-schema'
import { RULESET, type ItemKind } from '@shared/games/escape/model/schema'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'

export interface Option extends Offer {
  /** What a move picks up on the way. */
  finds: ItemKind[]
}

const isEnemys = (action: Action) =>
  action.do === 'enemy-initiative' || action.do === 'enemy-attack'

function optionsOf(game: Game): Option[] {
  const { board, items } = game.station
  return choicesOf(game).map((offer) => {
    const move = offer.path && game.moves.find(({ to }) => board.ids[to] === offer.space)
    return { ...offer, finds: move?.items.map((item) => items[item].kind) ?? [] }
  })
}

/** The game of Escape in progress, and what may be done next. */
export const useGame = defineStore('escape-game', () => {
  const play = usePlay()
  const timeline = timelineOf<Game, Action, GameEvent>(RULESET)
  const game = computed(() => timeline.value?.game)
  /** Whether a person makes the enemies' rolls, each as a step of its own. */
  const hasGamemaster = ref(false)
  /** The option under the pointer or the focus in the panel. */
  const considered = shallowRef<Option>()

  /** @throws Refusal */
  const act = (action: Action) =>
    play.branch(timeline.value!.play(action, (it) => hasGamemaster.value && isEnemys(it)))

  /** The enemy's roll that the game is waiting for. */
  const awaited = () => game.value && RULES.followUp(game.value)

  // The app takes over a waiting roll. Where the game has been wound back, it has been made already.
  watch(hasGamemaster, (has) => {
    while (!has && awaited() && timeline.value!.canRedo) play.redo()
    if (!has && awaited() && !play.stop) act(awaited()!)
  })
  // A game that was saved while it waited had a gamemaster.
  watch(
    () => timeline.value?.moments[0],
    () => (hasGamemaster.value ||= !!awaited() && !timeline.value!.canRedo && !play.stop),
  )
  watch(game, () => (considered.value = undefined), { flush: 'sync' })

  return {
    timeline,
    game,
    options: computed(() => (game.value ? optionsOf(game.value) : [])),
    hasGamemaster,
    considered,
    act,
  }
})
