<script setup lang="ts">
// A fighter's arrow, which points at the ship, and its number.
import { Navigation2 } from '@lucide/vue'
import type { Game } from '@shared/games/smuggler/engine/game'
import { HEIGHT_NAMES } from '@shared/games/smuggler/model/words'
import { computed } from 'vue'

const props = defineProps<{ game: Game; fighter: number; inWords?: boolean }>()
const angle = computed(() => props.game.battle!.fighters[props.fighter])
const where = computed(() => `${HEIGHT_NAMES[angle.value.height]}, ${angle.value.side}`)
const title = computed(() => `Fighter ${props.fighter + 1}: ${where.value}`)
</script>

<template>
  <span class="fighter" :class="angle.side" role="img" :aria-label="title" :title>
    <Navigation2 />{{ fighter + 1 }}{{ inWords ? ` ${where}` : '' }}
  </span>
</template>

<style scoped>
.fighter {
  display: flex;
  align-items: center;
  color: var(--danger);
  font-weight: 700;
}

.lucide {
  rotate: -90deg;
  fill: currentColor;
}

.aft .lucide {
  rotate: 90deg;
}
</style>
