<script setup lang="ts">
import { toggled } from '@shared/level/edits'
import { nameOf, type Game } from '@shared/rulesets/smuggler/engine/game'
import { dailyCosts, wagedCrew, wageOf } from '@shared/rulesets/smuggler/engine/ship'
import { formatCount } from '@shared/text'
import { computed } from 'vue'
import { useGame } from './game'
import { unpaidWith } from './options'

const props = defineProps<{ game: Game }>()
const play = useGame()
const hands = computed(() => {
  const { game } = props
  const unpaid = unpaidWith(game, play.apart)
  const left = game.credits - dailyCosts(game, unpaid, true)
  return wagedCrew(game).map((member) => {
    const [wage, isPaid] = [wageOf(game, member), !unpaid.includes(member)]
    return { member, wage, isPaid, isTooDear: !isPaid && wage > left }
  })
})
</script>

<template>
  <div v-if="hands.length > 0" class="row wrap" role="group" aria-label="Who is paid">
    Who is paid:
    <button
      v-for="{ member, wage, isPaid, isTooDear } in hands"
      :key="member"
      :aria-pressed="isPaid"
      :disabled="isTooDear"
      @click="play.apart = toggled(play.apart, member)"
    >
      {{ nameOf(game, member) }} ({{ formatCount(wage) }})
    </button>
    <p
      v-if="hands.some(({ isTooDear }) => isTooDear) && hands.some(({ isPaid }) => isPaid)"
      class="soft"
    >
      There is not enough for all. To pay someone else, first leave another out.
    </p>
  </div>
</template>
