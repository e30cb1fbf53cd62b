<script setup lang="ts">
// One box of the ship: its damage, who and what is in it, and a menu of what can be done to it.
import { OctagonX, Package, TriangleAlert } from '@lucide/vue'
import DropMenu from '@renderer/ui/DropMenu.vue'
import { componentOf, nameOf, type Game } from '@shared/games/smuggler/engine/game'
import { crewAt } from '@shared/games/smuggler/engine/ship'
import { PART_TEXTS, type Part, type Station } from '@shared/games/smuggler/model/terms'
import { creditsText, DAMAGE_NAMES } from '@shared/games/smuggler/model/words'
import { computed } from 'vue'
import { useGame } from '../../game'
import type { Option } from '../../options'
import { chanceText, priceText } from '../../words'
import CrewBadge from './CrewBadge.vue'

const STATIONS: Partial<Record<Part, Station>> = {
  cockpit: 'cockpit',
  lounge: 'lounge',
  'top-turret': 'top',
  'bottom-turret': 'bottom',
}

const props = defineProps<{ game: Game; component: number; options: Option[] }>()
const play = useGame()
const facts = computed(() => componentOf(props.game, props.component))
const level = computed(() => props.game.damage[props.component])
const loads = computed(() => props.game.loads.filter(({ hold }) => hold === props.component))
const inside = computed(() => {
  const { part } = facts.value
  const isFirst = props.game.scenario.parts[part][0] === props.component
  return STATIONS[part] && isFirst ? crewAt(props.game, STATIONS[part]) : []
})
const title = computed(() => `${facts.value.name}: ${DAMAGE_NAMES[level.value]}`)
const contents = computed(() => [
  ...inside.value.map((member) => nameOf(props.game, member)),
  ...loads.value.map(({ name }) => name),
])

function labelOf({ choice, after, group, label }: Option): string {
  if (choice.do === 'jettison') return `Jettison ${label}`
  if (choice.do === 'port-repair') return 'Have the port repair it'
  return after ? 'Spend the day here, and try to repair it' : group
}
</script>

<template>
  <DropMenu :items="options" side="top" :side-offset="4" @select="play.take">
    <button
      class="component"
      :class="[`level-${level}`, { considered: play.considered?.component === component }]"
      :aria-label="[title, ...contents].join(', ')"
      :title="[title, ...contents].join(', ')"
    >
      <span>{{ facts.name.replace('/', '/\u200b') }}</span>
      <span class="row wrap signs">
        <template v-if="level > 1"><OctagonX class="danger" /><OctagonX class="danger" /></template>
        <TriangleAlert v-else-if="level > 0" class="caution" />
        <CrewBadge v-for="member in inside" :key="member" :game :member />
        <Package v-for="(_, index) in loads" :key="index" />
      </span>
    </button>
    <template #heading>
      <div class="about">
        <strong>{{ title }}</strong>
        <p class="soft">When Damaged (Really Damaged): {{ PART_TEXTS[facts.part].damaged }}.</p>
        <p v-if="options.length === 0" class="soft">
          An own repair needs {{ facts.needs }} or more, and costs {{ creditsText(facts.cost) }}. A
          port asks {{ creditsText(facts.price) }}.
        </p>
      </div>
    </template>
    <template #item="{ item: option }">
      <span class="grow">{{ labelOf(option) }}</span>
      <span class="soft">{{ priceText(option) }}</span>
      <strong>{{ chanceText(game, option) }}</strong>
    </template>
  </DropMenu>
</template>

<style scoped>
.component {
  flex-direction: column;
  gap: 0.1rem;
  padding: 0.1rem;
  border-width: 2px;
  font-size: 0.75rem;
  line-height: 1.1;
}

.level-1 {
  border-style: dashed;
  border-color: var(--caution);
  background: color-mix(in srgb, var(--caution) 10%, var(--surface));
}

.level-2 {
  border-color: var(--danger);
  background: repeating-linear-gradient(
    -45deg,
    color-mix(in srgb, var(--danger) 16%, var(--surface)) 0 0.3rem,
    var(--surface) 0.3rem 0.6rem
  );
}

.considered {
  outline: 3px solid var(--accent);
}

.signs {
  justify-content: center;
  gap: 0.1rem;
}

.signs .lucide {
  width: 1rem;
  height: 1rem;
}

.about {
  padding: 0.2rem 0.6rem;
}
</style>
