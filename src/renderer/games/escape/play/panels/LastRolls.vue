<script setup lang="ts">
// The dice as they lie on the table since they were last thrown. The log has the rest.
import { computed } from 'vue'
import { useGame } from '../game'
import { linesOf } from '../words'
import DiceFaces from './DiceFaces.vue'

const play = useGame()
const rolled = computed(() => {
  const steps = play.timeline?.past ?? []
  const past = steps.slice(0, steps.findLastIndex(({ action }) => action?.rolls) + 1)
  const latest = past.slice(past.findLastIndex(({ automatic }) => !automatic))
  const lines = latest
    .flatMap(linesOf)
    .flatMap(({ roll, ...line }) => (roll ? { ...line, roll } : []))
  return lines.length > 2 ? [lines[0], lines.at(-1)!] : lines
})
</script>

<template>
  <ul class="rolls" :class="{ two: rolled.length > 1 }" aria-label="Last rolled">
    <li v-for="({ text, roll, isEnemys }, index) in rolled" :key="index" class="row">
      <DiceFaces :roll :is-enemys class="faces" />
      <span class="grow">{{ text }}</span>
    </li>
    <li v-if="rolled.length === 0" class="soft">The dice will land here.</li>
  </ul>
</template>

<style scoped>
.rolls {
  display: grid;
  flex: none;
  align-content: center;
  gap: 0.25rem;
  min-height: 5.2rem;
  padding: 0.3rem 0.6rem;
  border-radius: var(--radius);
  background: var(--surface-sunk);
}

.row {
  gap: 0.6rem;
}

.faces {
  font-size: 1.4rem;
}

.two {
  font-size: var(--small);
  line-height: 1.25;
}

.two .faces {
  font-size: 1.05rem;
}

.soft {
  text-align: center;
}

/* In a small window the choices need the room. */
@container window (width < 52rem) {
  .rolls {
    min-height: 2.6rem;
  }
}
</style>
