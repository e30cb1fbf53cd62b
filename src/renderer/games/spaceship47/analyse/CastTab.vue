<script setup lang="ts">
// What each Hero, weapon, power and enemy contributed.
import FigureTable from '@renderer/features/analyse/panels/FigureTable.vue'
import { amountText, percent } from '@shared/base/text'
import type { Job } from '@shared/games/spaceship47/analysis/analyst'
import { hazardsDeal } from '@shared/games/spaceship47/analysis/combat-findings'
import type { Tally } from '@shared/games/spaceship47/analysis/tally'
import { compileMission } from '@shared/games/spaceship47/engine/mission'
import { changesIn } from '@shared/games/spaceship47/model/effect-kinds'
import { effectsOf } from '@shared/games/spaceship47/model/scripts'
import { computed } from 'vue'

const MOST_ENEMIES = 40

const props = defineProps<{ job: Job; tally: Tally }>()
const mission = computed(() => compileMission(props.job.level, props.job.heroes))

const tables = computed(() => {
  const { tally } = props
  const { creatures, heroCount, level } = mission.value
  const averages = (index: number, ...lists: number[][]) =>
    lists.map((counts) => amountText(counts[index] / tally.games))
  // A wave brings a figure back, so it may fall more than once in a game.
  const hasWaves = changesIn([{ then: effectsOf(level) }], 'wave').length > 0
  const falls = (creature: number) =>
    (hasWaves && creature >= heroCount ? amountText : percent)(
      tally.defeats[creature] / tally.games,
    )
  const rowOf = (creature: number, ...lists: number[][]) => ({
    name: creatures[creature].name,
    cells: [...averages(creature, ...lists), falls(creature)],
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
      title: 'Powers',
      headings: ['Uses'],
      rows: (level.powers ?? []).map(({ name }, power) => ({
        name,
        cells: averages(power, tally.powerUses),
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
  <p class="soft group">
    Averages for one game. “Deals” and “Takes” are damage, and “Falls” is how often it is defeated.
  </p>
  <FigureTable v-for="(table, index) in tables" :key="index" v-bind="table" />
  <p v-if="tally.hazardDamage > 0" class="soft">
    {{ hazardsDeal(job.level) }} Heroes {{ amountText(tally.hazardDamage / tally.games) }} more
    damage.
  </p>
</template>
