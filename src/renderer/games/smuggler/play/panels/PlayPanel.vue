<script setup lang="ts">
import { PersonStanding } from '@lucide/vue'
import GameEnd from '@renderer/features/play/panels/GameEnd.vue'
import GameRecord from '@renderer/features/play/panels/GameRecord.vue'
import { counted } from '@shared/base/text'
import { namesakeOf, phaseOf } from '@shared/games/smuggler/engine/game'
import { promptOf } from '@shared/games/smuggler/engine/play'
import { rewardOn } from '@shared/games/smuggler/engine/ship'
import { CAPTAIN_NAME } from '@shared/games/smuggler/model/terms'
import { rewardText } from '@shared/games/smuggler/model/words'
import { storeToRefs } from 'pinia'
import { computed } from 'vue'
import { useGame } from '../game'
import { tallyText } from '../words'
import GameStanding from './GameStanding.vue'
import LogStep from './LogStep.vue'
import LuckSetting from './LuckSetting.vue'
import OptionList from './OptionList.vue'
import RolledDice from './RolledDice.vue'
import ScenarioSetUp from './ScenarioSetUp.vue'

const { game, timeline, name } = storeToRefs(useGame())
const phase = computed(() => game.value && phaseOf(game.value))
const lastRoll = computed(
  () => timeline.value!.past.at(-1)!.events.findLast(({ roll }) => roll)?.roll,
)
/** The Luck prompt's choices say the rest. */
const prompt = computed(() => promptOf(game.value!).replace(/ Keep the roll, or spend Luck\.$/, ''))
const namesake = computed(() => phase.value === 'start' && namesakeOf(game.value!, name.value))
const reward = computed(() => game.value!.outcome === 'won' && rewardOn(game.value!))
</script>

<template>
  <aside aria-label="Game">
    <ScenarioSetUp v-if="!game || !timeline" />
    <template v-else>
      <GameStanding :game />
      <GameEnd v-if="game.outcome !== 'playing'" :headline="promptOf(game)" class="turn">
        <p v-if="reward">{{ game.name }} earns {{ rewardText(reward) }}.</p>
        <p v-if="tallyText(game)">{{ tallyText(game) }}</p>
      </GameEnd>
      <div v-else class="turn stack">
        <p v-if="game.fight" class="row wrap danger" role="group" aria-label="Blaster fight">
          <strong>Blaster fight: {{ counted(game.fight.troopers, 'trooper') }}</strong>
          <PersonStanding v-for="it in Math.min(game.fight.troopers, 8)" :key="it" />
        </p>
        <h2 class="prompt" aria-live="polite">{{ prompt }}</h2>
        <RolledDice v-if="phase === 'luck' && lastRoll" :roll="lastRoll" class="dice" />
        <p v-if="phase === 'spend'" class="soft">
          Raise skills, Luck and the ship on the sheet. Points that you save can be spent later.
        </p>
        <label v-if="phase === 'start'" class="row setting">
          Your name
          <input
            v-model="name"
            class="grow"
            maxlength="40"
            :placeholder="CAPTAIN_NAME"
            :aria-invalid="!!namesake"
          />
        </label>
        <p v-if="namesake" class="danger" role="alert">{{ namesake }} is one of the crew.</p>
        <OptionList />
      </div>
      <GameRecord class="record" :tabs="{ luck: 'Ask about Luck' }">
        <template #luck><LuckSetting /></template>
        <template #step="{ step }">
          <LogStep :events="timeline.moments[step].events" :game="timeline.moments[step].game" />
        </template>
      </GameRecord>
    </template>
  </aside>
</template>

<style scoped>
/* The log has whatever room the choices leave. */
.turn {
  flex: none;
  gap: 0.3rem;
  padding: 0.45rem 0.9rem 0.6rem;
}

/* In a small window the whole panel scrolls instead. */
@container window (width >= 52rem) {
  div.turn {
    max-height: max(21rem, 58%);
  }
}

.prompt {
  font-size: 1rem;
  line-height: 1.25;
}

.dice {
  font-size: 1.1rem;
}

.setting {
  --control: 1.5rem;
}

aside > .record {
  flex-basis: 12rem;
}
</style>
