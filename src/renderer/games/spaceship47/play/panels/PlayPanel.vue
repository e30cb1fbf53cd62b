<script setup lang="ts">
import GameRecord from '@renderer/features/play/panels/GameRecord.vue'
import CommandButton from '@renderer/ui/CommandButton.vue'
import { capitalised } from '@shared/base/text'
import { hindranceText } from '@shared/games/spaceship47/play/standing'
import { storeToRefs } from 'pinia'
import { computed, watch } from 'vue'
import { useArranging } from '../arranging'
import { useForecast } from '../forecast'
import { useGame } from '../game'
import { useExtras } from '../known'
import { useTurn } from '../turn'
import BoardKey from './BoardKey.vue'
import ChoiceList from './ChoiceList.vue'
import LogStep from './LogStep.vue'
import MissionEnd from './MissionEnd.vue'
import MissionSetUp from './MissionSetUp.vue'
import PartyList from './PartyList.vue'
import RollDialog from './RollDialog.vue'
import RolledLines from './RolledLines.vue'

const TABS = { enemies: 'What will the enemies do?', events: 'Events' }

const { game, awaitedRoll } = storeToRefs(useGame())
const [arranging, turn, extras, forecast] = [useArranging(), useTurn(), useExtras(), useForecast()]

const hasKey = computed(() => {
  if (!game.value) return false
  const { statuses, terrain, creatures } = game.value.mission
  const hasChanged = creatures.some(({ type = -1 }, at) => type !== game.value!.type[at])
  return statuses.length > 0 || terrain.length > 0 || hasChanged
})
const tabs = computed(() => ({ ...(hasKey.value && { board: 'Key' }), ...(extras && TABS) }))
watch(hasKey, (has) => !has && forecast.tab === 'board' && (forecast.tab = 'log'), {
  immediate: true,
})

/** Why those who are not asked are not. */
const hindrances = computed(() =>
  turn.ready.flatMap((hero) =>
    hero === turn.hero ? [] : (hindranceText(game.value!, hero) ?? []),
  ),
)
</script>

<template>
  <aside aria-label="Game" :class="{ roomy: game?.mission.level.powers?.length }">
    <component :is="extras.ArrangeForm" v-if="extras && arranging.game" :game="arranging.game" />
    <MissionSetUp v-else-if="!game" />
    <template v-else>
      <MissionEnd v-if="game.outcome !== 'playing'" :game class="steady-turn" />
      <div v-else class="steady-turn stack">
        <h2>Round {{ game.round }}: {{ capitalised(game.phase) }} phase</h2>
        <PartyList :game />
        <ChoiceList v-if="turn.hero !== undefined" :game :hero="turn.hero" class="grow" />
        <p v-else class="soft grow">
          {{
            game.phase === 'action'
              ? 'No one else has a clear shot or a task at hand.'
              : 'No one else can move.'
          }}
        </p>
        <p v-if="hindrances.length > 0" class="soft">{{ hindrances.join(' ') }}</p>
        <div class="row ending">
          <CommandButton command="play-pass" :label="game.phase === 'movement' ? 'Stay' : 'Pass'" />
          <CommandButton
            command="play-end-phase"
            :label="`End the ${capitalised(game.phase)} phase`"
            class="grow"
            :class="{ primary: turn.awaited.length === 0 }"
          />
        </div>
      </div>
      <GameRecord v-model:tab="forecast.tab" :tabs>
        <template #step="{ step }"><LogStep :step /></template>
        <template #board><BoardKey :game /></template>
        <template #enemies>
          <p class="soft">
            {{
              forecast.lines.length > 0
                ? 'If their phase came now, and no Hero were hurt:'
                : 'No enemy is going to act.'
            }}
          </p>
          <RolledLines :lines="forecast.lines" />
        </template>
        <template #events><component :is="extras?.EventStates" :game /></template>
      </GameRecord>
    </template>
    <RollDialog
      v-if="awaitedRoll"
      :key="`${awaitedRoll.slot.step} ${awaitedRoll.slot.index}`"
      :asked="awaitedRoll.slot"
    />
  </aside>
</template>

<style scoped>
.steady-turn {
  height: max(23.5rem, 52%);
}

/* For powers' buttons and rules. */
.roomy > .steady-turn {
  height: max(23.5rem, 100% - 15rem);
  max-height: max(31rem, 52%);
}

.steady-turn > .grow {
  min-height: 6.5rem;
}

@container window (width < 52rem) {
  .ending {
    flex-wrap: wrap;
    font-size: var(--small);
  }

  .ending > button {
    flex: 1 1 auto;
    padding-inline: 0.3rem;
  }

  .ending :deep(.lucide) {
    display: none;
  }
}
</style>
