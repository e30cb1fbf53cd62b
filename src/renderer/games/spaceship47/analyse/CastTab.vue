<script setup lang="ts">
// What each Hero, weapon and enemy contributed.
import FigureTable from '@renderer/features/analyse/panels/FigureTable.vue'
import { amountText, percent } from '@shared/base/text'
import type { Job } from '@shared/games/spaceship47/analysis/analyst'
import type { Tally } from '@shared/games/spaceship47/analysis/tally'
import { compileMission } from '@shared/games/spaceship47/engine/mission'
import { computed } from 'vue'

const MOST_ENEMIES = 40

const props = defineProps<{ job: Job; tally: Tally }>()
const mission = computed(() => compileMission(props.job.level, props.job.heroes))

const tables = computed(() => {
  const { tally } = props
  const { creatures, heroCount, level } = mission.value
  const averages = (index: number, ...lists: number[][]) =>
    lists.map((counts) => amountText(counts[index] / tally.games))
  const rowOf = (creature: number, ...lists: number[][]) => ({
    name: creatures[creature].name,
    cells: [...averages(creature, ...lists), percent(tally.defeats[creature] / tally.games)],
  })
  const numbers = [...creatures.keys()]
  const enemies = numbers.slice(heroCount).sort((a, b) => tally.dealt[b] - tally.dealt[a])
  return [
    {
      title: 'Heroes',
      headings: ['Deals', 'Takes', 'Tasks', 'Falls'],
      rows: numbers
        .slice(0, heroCount)
        .map((hero) => rowOf(hero, tally.dealt, tally.taken, tally.tasksDone)),
    },
    {
      title: 'Weapons',
      headings: ['Uses', 'Deals', 'Defeats'],
      rows: level.weapons.map(({ name }, weapon) => ({
        name,
        cells: averages(weapon, tally.weaponUses, tally.weaponDamage, tally.weaponKills),
      })),
    },
    {
      title: enemies.length > MOST_ENEMIES ? `Top ${MOST_ENEMIES} enemies` : 'Enemies',
      headings: ['Attacks', 'Deals', 'Falls'],
      rows: enemies.slice(0, MOST_ENEMIES).map((it) => rowOf(it, tally.attacks, tally.dealt)),
    },
  ]
})
</script>

<template>
  <p class="soft">
    Averages for one game. “Deals” and “Takes” are damage, and “Falls” is how often it is defeated.
  </p>
  <FigureTable v-for="(table, index) in tables" :key="index" v-bind="table" />
  <p v-if="tally.hazardDamage > 0" class="soft">
    Events deal Heroes {{ amountText(tally.hazardDamage / tally.games) }} more damage.
  </p>
</template>
