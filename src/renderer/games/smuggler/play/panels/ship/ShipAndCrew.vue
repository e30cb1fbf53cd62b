<script setup lang="ts">
import { fightersLeft } from '@shared/games/smuggler/engine/combat'
import type { Game } from '@shared/games/smuggler/engine/game'
import CrewList from './CrewList.vue'
import FighterMark from './FighterMark.vue'
import ShipDiagram from './ShipDiagram.vue'

defineProps<{ game: Game }>()
</script>

<template>
  <div class="dock">
    <p v-if="game.battle" class="fighters">
      <FighterMark v-for="it in fightersLeft(game.battle)" :key="it" :game :fighter="it" in-words />
    </p>
    <div class="both">
      <ShipDiagram :game class="ship" />
      <CrewList :game class="crew" />
    </div>
  </div>
</template>

<style scoped>
.dock {
  overflow-y: auto;
  background: var(--surface-sunk);
  container: dock / inline-size;
}

.both {
  display: flex;
  height: 100%;
}

.ship {
  flex: 5 1 36rem;
}

.crew {
  flex: 1 0 13.5rem;
  border-left: 1px solid var(--line);
}

/* The crew go first, since the day's assignments and a battle's stations are chosen there. */
@container dock (width < 46rem) {
  .both {
    flex-direction: column;
    height: auto;
  }

  .ship {
    flex: none;
    min-height: 13.5rem;
  }

  .both > .crew {
    display: grid;
    flex: none;
    grid-template-columns: repeat(auto-fill, minmax(9.5rem, 1fr));
    order: -1;
    column-gap: 0.8rem;
    border-left: none;
  }
}

.fighters {
  display: none;
  grid-template-columns: repeat(auto-fill, minmax(7.5rem, 1fr));
  padding: 0.2rem 0.6rem;
  font-size: 0.75rem;
}

@container dock (width < 36rem) {
  .fighters {
    display: grid;
  }
}
</style>
