<script setup lang="ts">
// The parts of the goal, as list items. In a small window, many of them fold into one.
import { ChevronDown, ChevronUp, Circle, CircleCheck } from '@lucide/vue'
import { capitalised } from '@shared/base/text'
import type { Game } from '@shared/games/smuggler/engine/game'
import { progressOf } from '@shared/games/smuggler/engine/ship'
import { computed, ref } from 'vue'
import { standingOf } from '../words'

const props = defineProps<{ game: Game }>()
const parts = computed(() => progressOf(props.game))
const canFold = computed(() => parts.value.length > 2)
const isOpen = ref(false)
</script>

<template>
  <li v-if="canFold" class="fold">
    <button :aria-expanded="isOpen" @click="isOpen = !isOpen">
      Goal: {{ parts.filter(({ met }) => met).length }} of {{ parts.length }} done
      <component :is="isOpen ? ChevronUp : ChevronDown" />
    </button>
  </li>
  <li
    v-for="(part, index) in parts"
    :key="index"
    class="floating row goal"
    :class="{ folded: canFold && !isOpen }"
  >
    <CircleCheck v-if="part.met" class="good" aria-label="Done:" />
    <Circle v-else aria-label="To do:" />
    {{ capitalised(part.text) }}
    <strong v-if="!part.met">{{ standingOf(game, part) }}</strong>
  </li>
</template>

<style scoped>
/* Each row of them makes the map smaller. */
li.floating.row.goal {
  gap: 0.25rem;
  padding: 0.05rem 0.5rem 0.05rem 0.25rem;
  box-shadow: none;
  font-size: var(--small);
}

strong {
  flex: none;
}

.fold {
  --control: 1.5rem;
  display: none;
  flex-basis: 100%;
  justify-content: center;
  font-size: var(--small);
}

button {
  pointer-events: auto;
}

@container window (width < 72rem) {
  li.floating.row.goal {
    font-size: 0.75rem;
  }
}

@container window (width < 52rem) {
  .fold {
    display: flex;
  }

  li.goal.folded {
    display: none;
  }
}
</style>
