<script setup lang="ts">
import { Bot, Lightbulb, X } from '@lucide/vue'
import type { Game } from '@shared/rulesets/spaceship47/engine/game'
import { prospectOf } from '@shared/rulesets/spaceship47/prospects'
import { capitalised, listed, percent, quoted } from '@shared/text'
import { computed } from 'vue'
import { useBotPlay } from './bot-play'

const props = defineProps<{ game: Game }>()
const bot = useBotPlay()

const advice = computed(() => {
  const [{ game }, choice] = [props, bot.suggestion!]
  if (choice.do === 'end-phase') return `End the ${capitalised(game.phase)} phase.`
  const { board, creatures, heroes } = game.mission
  const { label, odds, aimedAt, hits } = prospectOf(game, choice)
  const { name } = creatures[choice.hero]
  const chance = odds ? ` (${percent(odds.success)})` : ''
  const where = listed(aimedAt.map((section) => board.ids[section]))
  if (choice.do === 'move') return `${name} moves to ${where}${chance}.`
  if (choice.do === 'task') return `${name} tries ${quoted(label)}${chance}.`
  const weapon = heroes[choice.hero].weapons[choice.weapon]
  const targets = listed(hits.map(({ creature }) => creatures[creature].name))
  return `${name} uses ${weapon.name} on ${targets} in ${where}${chance}.`
})
</script>

<template>
  <div aria-live="polite">
    <div v-if="bot.isPlaying" class="floating row">
      <Bot />
      <p class="grow">The bot is playing.</p>
      <button @click="bot.stop">Stop</button>
    </div>
    <div v-else-if="bot.suggestion" class="floating row wrap" data-suggestion>
      <Lightbulb class="caution" />
      <p><strong>The bot suggests:</strong> {{ advice }}</p>
      <button @click="bot.accept">Do it</button>
      <button class="quiet icon" aria-label="Dismiss" @click="bot.suggestion = undefined">
        <X />
      </button>
    </div>
  </div>
</template>

<style scoped>
.floating {
  justify-content: flex-end;
  padding: 0.1rem 0.1rem 0.1rem 0.6rem;
  pointer-events: auto;
}
</style>
