<script setup lang="ts">
import { CalendarDays, Clover, Coins } from '@lucide/vue'
import { formatCount } from '@shared/base/text'
import type { Game } from '@shared/games/smuggler/engine/game'

defineProps<{ game: Game }>()
</script>

<template>
  <ul class="row wrap standing" aria-label="Standing">
    <li class="row">
      <CalendarDays /><span
        >Day <strong>{{ game.round }}</strong> of {{ game.scenario.level.days }}</span
      >
    </li>
    <li class="row">
      <Coins class="caution" /><span
        ><strong>{{ formatCount(game.credits) }}</strong> credits</span
      >
    </li>
    <li class="row">
      <Clover class="good" /><span
        ><strong>{{ game.luck }}</strong> Luck</span
      >
    </li>
  </ul>
</template>

<style scoped>
.standing {
  flex: none;
  justify-content: space-between;
  padding: 0.35rem 0.9rem;
  border-bottom: 1px solid var(--line);
}

li {
  gap: 0.25rem;
}

strong {
  font-size: 1.05rem;
}

/* The words say as much, and without the icons they keep to one line. */
@container window (width < 52rem) {
  .standing {
    font-size: var(--small);
  }

  .lucide {
    display: none;
  }

  strong {
    font-size: inherit;
  }
}
</style>
