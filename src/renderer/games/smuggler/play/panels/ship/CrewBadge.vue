<script setup lang="ts">
// A member's counter: the same initials in the crew's list and on the ship.
import { nameOf, type Game } from '@shared/games/smuggler/engine/game'
import { computed } from 'vue'

const props = defineProps<{ game: Game; member: number }>()
const initials = computed(() => {
  const words = nameOf(props.game, props.member)
    .split(/\s+/)
    .map((word) => [...word])
  return (words.length > 1 ? [words[0][0], words.at(-1)![0]] : words[0].slice(0, 3)).join('')
})
</script>

<template>
  <span class="badge" aria-hidden="true" :data-initials="initials" />
</template>

<style scoped>
.badge {
  flex: none;
  min-width: 1.4rem;
  padding: 0 0.15rem;
  border-radius: 1rem;
  background: var(--map-hero);
  color: var(--map-onHero);
  font-size: 0.7rem;
  font-weight: 700;
  line-height: 1.15rem;
  text-align: center;
}

.badge::before {
  content: attr(data-initials);
}
</style>
