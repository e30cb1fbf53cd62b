import { timelineOf, usePlay } from '@renderer/features/play/play'
import type { GameEvent } from '@shared/games/spaceship47/engine/events'
import type { GameTimeline, TableGame } from '@shared/games/spaceship47/engine/play'
import type { Action } from '@shared/games/spaceship47/model/game-schema'
import { RULESET } from '@shared/games/spaceship47/model/schema'
import { nextSlot, withResult, type RollSlot } from '@shared/games/spaceship47/play/rolls'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'

/** The game of Spaceship 47 in progress, and the results that are set by hand in it. */
export const useGame = defineStore('spaceship47-game', () => {
  const play = usePlay()
  const timeline = timelineOf<TableGame, Action, GameEvent>(RULESET)
  const usesRealDice = ref(false)
  /** With real dice: the game so far as it is settled, and the roll that it waits for. */
  const awaitedRoll = shallowRef<{ timeline: GameTimeline; slot: RollSlot }>()

  function settleRolls(next: GameTimeline, step: number, index: number): void {
    const slot = usesRealDice.value ? nextSlot(next, step, index) : undefined
    awaitedRoll.value = slot && { timeline: next, slot }
    if (!slot) play.branch(next)
  }

  /** @throws Refusal */
  const act = (action: Action) =>
    settleRolls(timeline.value!.play(action), timeline.value!.position + 1, 0)

  /** Without an entry, the seed's own roll stands. */
  function enterRoll(entry?: string): void {
    const { timeline: sofar, slot } = awaitedRoll.value!
    settleRolls(
      entry === undefined ? sofar : withResult(sofar, slot, entry, play.saved!.seed),
      slot.step,
      slot.index + 1,
    )
  }

  play.onStart(() => timeline.value?.firstRolls && settleRolls(timeline.value, 0, 0))
  watch(timeline, () => (awaitedRoll.value = undefined), { flush: 'sync' })

  return {
    timeline,
    game: computed(() => timeline.value?.game),
    usesRealDice,
    awaitedRoll,
    act,
    enterRoll,
    forceRoll: (slot: RollSlot, entry: string) =>
      play.branch(withResult(timeline.value!, slot, entry, play.saved!.seed), true),
  }
})
