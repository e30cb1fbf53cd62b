<script setup lang="ts">
// The ship from the side, nose to the right, with the fighters around it.
import { fightersLeft } from '@shared/games/smuggler/engine/combat'
import type { Game } from '@shared/games/smuggler/engine/game'
import {
  HEIGHTS,
  SIDES,
  type Height,
  type Part,
  type Side,
} from '@shared/games/smuggler/model/terms'
import { computed } from 'vue'
import { useGame } from '../../game'
import { repairsToStart } from '../../options'
import FighterMark from './FighterMark.vue'
import ShipComponent from './ShipComponent.vue'

/** From stern to nose, each from the top down. */
const BAYS: Part[][] = [
  ['hyperdrive', 'aft-shield', 'sublight'],
  ['power-core', 'generator', 'lateral-control'],
  ['cargo-hold', 'storage', 'secret-hold'],
  ['top-turret', 'lounge', 'bottom-turret'],
  ['scoring'],
  ['life-support', 'computer', 'suits'],
  ['cockpit', 'fore-shield'],
]

const props = defineProps<{ game: Game }>()
const play = useGame()
const bays = computed(() =>
  BAYS.map((parts) => parts.flatMap((part) => props.game.scenario.parts[part])).filter(
    ({ length }) => length > 0,
  ),
)
const options = computed(() => [...repairsToStart(props.game), ...play.options])

function fightersAt(side: Side, height: Height): number[] {
  const battle = props.game.battle!
  return fightersLeft(battle).filter(
    (it) => battle.fighters[it].side === side && battle.fighters[it].height === height,
  )
}
</script>

<template>
  <section class="diagram" aria-label="Ship">
    <div class="hull">
      <div v-for="(bay, index) in bays" :key="index" class="bay">
        <ShipComponent
          v-for="component in bay"
          :key="component"
          :game
          :component
          :options="options.filter((it) => it.component === component)"
        />
      </div>
    </div>
    <template v-if="game.battle">
      <div v-for="side in SIDES" :key="side" class="sky" :class="side">
        <div v-for="height in HEIGHTS" :key="height">
          <FighterMark v-for="it in fightersAt(side, height)" :key="it" :game :fighter="it" />
        </div>
      </div>
    </template>
  </section>
</template>

<style scoped>
.diagram {
  display: flex;
  gap: 0.15rem;
  padding: 0.4rem;
}

.hull {
  display: flex;
  flex: 1;
  gap: 0.2rem;
  padding: 0.3rem 0.8rem 0.3rem 0.3rem;
  border: 2px solid var(--line-strong);
  border-left: 0.4rem double var(--line-strong);
  border-radius: 1rem 5.5rem 5.5rem 1rem / 1rem 45% 45% 1rem;
  background: var(--surface-hover);
}

.bay {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 0.2rem;
}

/* A crowded box takes room from its neighbours, so that the ship still fits. */
.bay > :deep(button) {
  flex: 1 1 0;
  min-height: min-content;
}

.bay:last-child {
  padding-block: 2.5rem;
}

.sky {
  display: grid;
  grid-auto-rows: 1fr;
  place-items: center;
  width: 1.9rem;
}

.sky.aft {
  order: -1;
}

/* The bays wrap, so that no part of the ship is off to the side. */
@container dock (width < 36rem) {
  .hull {
    flex-wrap: wrap;
    padding: 0.3rem;
    border-radius: 1rem;
  }

  .bay {
    flex-basis: 4.6rem;
  }

  .bay:last-child {
    padding-block: 0;
  }

  /* Round a ship that tall they would be out of sight, so `ShipAndCrew.vue` lists them. */
  .sky {
    display: none;
  }
}
</style>
