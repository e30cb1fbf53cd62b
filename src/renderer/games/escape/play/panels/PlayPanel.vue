<script setup lang="ts">
import GameEnd from '@renderer/features/play/panels/GameEnd.vue'
import GameRecord from '@renderer/features/play/panels/GameRecord.vue'
import GameSetUp from '@renderer/features/play/panels/GameSetUp.vue'
import LogLines from '@renderer/features/play/panels/LogLines.vue'
import { counted } from '@shared/base/text'
import { isStanding } from '@shared/games/escape/engine/game'
import { promptOf } from '@shared/games/escape/engine/play'
import { storeToRefs } from 'pinia'
import { computed } from 'vue'
import { useGame } from '../game'
import { linesOf } from '../words'
import DiceFaces from './DiceFaces.vue'
import HeroList from './HeroList.vue'
import LastRolls from './LastRolls.vue'
import OptionList from './OptionList.vue'
import RealDice from './RealDice.vue'
import WhoRolls from './WhoRolls.vue'

const { game, options, timeline, hasGamemaster } = storeToRefs(useGame())
const enemyRoll = computed(() => options.value.find(({ roll }) => roll?.side === 'enemy'))
const beaten = computed(
  () => game.value!.enemyWounds.filter((_, enemy) => !isStanding(game.value!, enemy)).length,
)
</script>

<template>
  <aside aria-label="Game">
    <GameSetUp v-if="!game || !timeline">
      <template #aims>
        <li>Reach the control room, which opens the hangar door.</li>
        <li>Then get every Hero to the ship.</li>
        <li>To fight, first pick up a weapon by passing over it.</li>
      </template>
      <template #options>
        <div class="group stack tight">
          <WhoRolls />
          <p class="soft">A gamemaster presses Roll for each enemy, or types in real dice.</p>
        </div>
      </template>
    </GameSetUp>
    <template v-else>
      <GameEnd v-if="game.outcome !== 'playing'" :headline="promptOf(game)" class="steady-turn">
        <HeroList :game />
        <LastRolls v-if="game.outcome === 'lost'" />
        <p>
          It took {{ counted(game.round, 'turn') }}, with {{ beaten }} of
          {{ counted(game.enemyWounds.length, 'enemy', 'enemies') }} beaten.
        </p>
      </GameEnd>
      <div v-else class="steady-turn stack">
        <HeroList :game />
        <LastRolls />
        <h2 class="prompt" aria-live="polite">{{ promptOf(game) }}</h2>
        <OptionList class="grow" />
        <RealDice
          v-if="enemyRoll && hasGamemaster"
          :option="enemyRoll"
          :dice="enemyRoll.roll!.dice"
        />
        <WhoRolls />
      </div>
      <GameRecord class="record">
        <template #step="{ step }">
          <LogLines v-slot="{ line: { roll, isEnemys } }" :lines="linesOf(timeline.moments[step])">
            <div v-if="roll" class="row">
              <DiceFaces :roll :is-enemys />
              <span v-if="roll.needs" class="soft" aria-hidden="true"
                >needing {{ roll.needs }}</span
              >
            </div>
          </LogLines>
        </template>
      </GameRecord>
    </template>
  </aside>
</template>

<style scoped>
.steady-turn {
  height: max(26rem, 68%);
}

.steady-turn > .grow {
  min-height: 7.8rem;
}

.prompt {
  flex: none;
  min-height: 2.5em;
  font-size: 1.3rem;
  line-height: 1.25;
}

@container window (width < 52rem) {
  .prompt {
    min-height: 0;
    font-size: 1.1rem;
  }
}

aside > .record {
  flex-basis: 10rem;
}
</style>
