<script setup lang="ts">
import { Minus, Plus } from '@lucide/vue'
import { capitalised, counted } from '@shared/base/text'
import type { Game } from '@shared/games/smuggler/engine/game'
import { refusalOf } from '@shared/games/smuggler/engine/play'
import { SKILLS, UPGRADES, type Improvement } from '@shared/games/smuggler/model/terms'
import { IMPROVEMENT_TEXTS, signed } from '@shared/games/smuggler/model/words'
import { computed } from 'vue'
import { useGame, useSheet } from '../game'

const COLUMNS: Record<string, readonly Improvement[]> = {
  Skills: SKILLS,
  'Luck and ship upgrades': ['luck', ...UPGRADES],
}

const props = defineProps<{ game: Game }>()
const [play, view] = [useGame(), useSheet()]
const sheet = computed(() => props.game.scenario.level.sheet)
const textOf = (what: Improvement) =>
  `${what === 'luck' ? `${sheet.value.circles} ` : ''}${IMPROVEMENT_TEXTS[what]}`
</script>

<template>
  <section class="sheet" aria-label="Character sheet">
    <div v-for="(list, title) in COLUMNS" :key="title">
      <h3>{{ title }}</h3>
      <div v-for="what in list" :key="what" class="row entry">
        <p class="grow">
          <strong>{{ capitalised(what) }}</strong>
          <span class="soft price">{{ counted(sheet.prices[what].points, 'point') }}</span>
          <span class="soft text">{{ textOf(what) }}</span>
        </p>
        <button
          class="icon"
          data-repeats
          :aria-label="`Lower ${capitalised(what)}`"
          :disabled="!play.canRefund(what)"
          @click="play.refund(what)"
        >
          <Minus />
        </button>
        <strong class="level">{{ what === 'luck' ? game.luck : signed(game.levels[what]) }}</strong>
        <button
          class="icon"
          data-repeats
          :aria-label="`Raise ${capitalised(what)}`"
          :title="refusalOf(game, { do: 'improve', what })"
          :disabled="!!refusalOf(game, { do: 'improve', what })"
          @click="play.act({ do: 'improve', what })"
        >
          <Plus />
        </button>
      </div>
    </div>
    <div v-if="view.isFilled" class="row filled">
      <p class="grow">There is nothing more to spend points on.</p>
      <button class="primary" @click="view.close">Close the sheet</button>
    </div>
  </section>
</template>

<style scoped>
.sheet {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(max(min(18rem, 100%), 40%), 1fr));
  align-content: start;
  gap: 0.6rem 1.6rem;
  padding: 0 1.1rem 0.3rem;
  overflow-y: auto;
}

.entry {
  min-height: 3.4rem;
  border-top: 1px solid var(--line);
}

.filled {
  position: sticky;
  bottom: -0.3rem;
  grid-column: 1 / -1;
  padding-block: 0.4rem;
  border-top: 1px solid var(--line);
  background: var(--surface);
}

.price {
  margin-left: 0.5rem;
}

.text {
  display: block;
  line-height: 1.2;
}

.level {
  width: 1.7rem;
  font-size: 1.1rem;
  text-align: center;
}
</style>
