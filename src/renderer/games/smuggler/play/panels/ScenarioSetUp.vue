<script setup lang="ts">
import GameSetUp from '@renderer/features/play/panels/GameSetUp.vue'
import { useSetUp } from '@renderer/features/play/set-up'
import { capitalised, counted, listed } from '@shared/base/text'
import { newCharacter } from '@shared/games/smuggler/engine/character'
import { carriedSchema } from '@shared/games/smuggler/model/game-schema'
import { CAPTAIN_NAME, IMPROVEMENTS } from '@shared/games/smuggler/model/terms'
import { creditsText, goalText, rewardText, signed } from '@shared/games/smuggler/model/words'
import { computed } from 'vue'
import { useSmuggler } from '../../document'
import { useGame } from '../game'
import { openingText } from '../words'

const [doc, setUp, smuggler] = [useSmuggler(), useSetUp(), useGame()]
const handedOn = computed(() => carriedSchema.safeParse(setUp.handedOn).data)
const carried = computed(() => (setUp.carriesOn ? handedOn.value : undefined))
const rewards = computed(() => doc.level.rewards.toSorted((a, b) => a.byDay - b.byDay))

const belongings = computed(() => {
  const { levels, points, credits, luck, crew } = carried.value ?? newCharacter(doc.level)
  return listed([
    ...IMPROVEMENTS.flatMap((what) =>
      what !== 'luck' && levels[what] ? `${capitalised(what)} ${signed(levels[what])}` : [],
    ),
    ...(luck > 0 ? [`${luck} Luck`] : []),
    ...(crew.length > 0 ? [`a crew of ${crew.length}`] : []),
    creditsText(credits + (doc.level.start.credits ?? 0)),
    `${counted(points, 'point')} to spend`,
  ])
})
</script>

<template>
  <GameSetUp>
    <template #aims>
      <li>{{ goalText(doc.level) }}</li>
      <li v-for="(reward, index) in rewards" :key="index">
        Win by day {{ reward.byDay }} for {{ rewardText(reward) }}.
      </li>
    </template>
    <template #options>
      <section class="group stack tight" aria-label="Your captain">
        <h2>Your captain</h2>
        <template v-if="carried">
          <p>{{ carried.name ?? CAPTAIN_NAME }} carries on, with {{ belongings }}.</p>
          <p v-if="smuggler.opening" class="soft">{{ openingText(smuggler.opening) }}</p>
        </template>
        <p v-else>A new captain, with {{ belongings }}.</p>
        <button v-if="handedOn" @click="setUp.carriesOn = !setUp.carriesOn">
          {{ carried ? 'Start a new captain' : 'Carry on with your captain' }}
          instead
        </button>
      </section>
    </template>
  </GameSetUp>
</template>
