<script setup lang="ts">
// What each enemy, Hero, weapon and piece did.
import { analysed } from '@renderer/features/analyse/analysis-view'
import FigureTable from '@renderer/features/analyse/panels/FigureTable.vue'
import { amountText, capitalised, percent } from '@shared/base/text'
import { piecesOf } from '@shared/games/escape/analysis/pieces'
import { ARMS, type Tally } from '@shared/games/escape/analysis/tally'
import type { Level } from '@shared/games/escape/model/schema'
import type { Job } from '@shared/simulation/analyst'
import { partyOf } from '@shared/simulation/simulate'
import { computed } from 'vue'

const MOST_ENEMIES = 40

const props = defineProps<{ job: Job<Level>; tally: Tally }>()

const tables = computed(() => {
  const { job, tally } = props
  const average = (count: number) => amountText(count / tally.games)
  const share = (count: number) => percent(count / tally.games)
  const { met, hits, kills, defeats } = tally
  const enemies = [...met.keys()].sort((a, b) => kills[b] - kills[a] || hits[b] - hits[a])
  const { items, droids, doors, computers } = piecesOf(job.level, tally)
  return [
    {
      title: enemies.length > MOST_ENEMIES ? `Top ${MOST_ENEMIES} enemies` : 'Enemies',
      headings: ['Fought', 'Hits', 'Wins', 'Falls'],
      rows: enemies.slice(0, MOST_ENEMIES).map((at) => ({
        name: job.level.enemies[at].name,
        cells: [share(met[at]), average(hits[at]), share(kills[at]), share(defeats[at])],
      })),
    },
    {
      title: 'Heroes',
      headings: ['Attacks', 'Is hit', 'Heals', 'Falls'],
      rows: partyOf(analysed().analyst, job).map((name, at) => ({
        name,
        cells: [
          ...[tally.heroAttacks, tally.heroHitsTaken, tally.heroHealings].map((it) =>
            average(it[at]),
          ),
          share(tally.heroDefeats[at]),
        ],
      })),
    },
    {
      title: 'Weapons',
      headings: ['Uses', 'Hits', 'Defeats'],
      rows: ARMS.map((kind, at) => ({
        name: capitalised(kind),
        cells: [tally.weaponUses, tally.weaponHits, tally.weaponKills].map((it) => average(it[at])),
      })).filter((_, at) => job.level.items.some(({ kind }) => kind === ARMS[at])),
    },
    ...(
      [
        ['Items', 'Picked up', items, share],
        ['Droids', 'Heals', droids, average],
        ['Doors', 'Hotwired', doors, share],
        ['Computers', 'Hacked', computers, share],
      ] as const
    ).map(([title, heading, pieces, text]) => ({
      title,
      headings: [heading],
      rows: pieces.map(({ name, use }) => ({ name: capitalised(name), cells: [text(use)] })),
    })),
  ]
})
</script>

<template>
  <p class="soft group">
    Percentages are of all games, and other figures are averages for one. An enemy “wins” by
    defeating a Hero.
  </p>
  <FigureTable v-for="(table, index) in tables" :key="index" v-bind="table" />
</template>
