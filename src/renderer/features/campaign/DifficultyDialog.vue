<script setup lang="ts">
import LineChart from '@renderer/features/analyse/panels/LineChart.vue'
import ProgressLine from '@renderer/features/analyse/panels/ProgressLine.vue'
import { partyText, rateText } from '@renderer/features/analyse/words'
import { useCampaign } from '@renderer/state/campaign'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import { unique } from '@shared/base/lists'
import { capitalised, formatCount, percent } from '@shared/base/text'
import { caveat, RUNGS } from '@shared/simulation/ladder'
import { rateOf } from '@shared/simulation/statistics'
import { computed, onBeforeUnmount } from 'vue'
import { GAMES, useDifficulty, type Row, type Run } from './difficulty'

const emit = defineEmits<{ close: [] }>()
const [campaign, difficulty] = [useCampaign(), useDifficulty()]

/** 0 in a game without parties. */
const sizeOf = ({ job }: Run) => job.heroes?.length ?? 0
const sizeText = (size: number) => (size > 0 ? partyText(size) : 'Win rate')
const runs = computed(() => difficulty.rows.flatMap((row) => row.runs))
const sizes = computed(() => unique(runs.value.map(sizeOf)).sort((a, b) => a - b))
const bots = computed(() => unique(runs.value.map(({ job }) => job.bot as keyof typeof RUNGS)))
const runsOf = (row: Row, size: number) => row.runs.filter((it) => sizeOf(it) === size)

const cellText = (row: Row, size: number) =>
  runsOf(row, size)
    .map(({ share }) => (share ? rateText(share) : '…'))
    .join(' → ') || '–'

const linesOf = (bot: string) =>
  sizes.value.map((size) => ({
    name: sizeText(size),
    values: difficulty.rows.map((row) => {
      const share = runsOf(row, size).find(({ job }) => job.bot === bot)?.share
      return share && rateOf(share)
    }),
  }))

difficulty.start()
onBeforeUnmount(difficulty.stop)
</script>

<template>
  <ModalDialog title="How hard is the campaign?" width="62rem" @close="emit('close')">
    <div class="stack scroller" tabindex="0">
      <div class="columns curves">
        <LineChart
          v-for="bot in bots"
          :key="bot"
          :title="bots.length > 1 ? RUNGS[bot] : 'Games won'"
          :across="capitalised(campaign.levelWord)"
          :first="1"
          :lines="linesOf(bot)"
          :text="percent"
        />
      </div>
      <table aria-label="Win rates">
        <thead>
          <tr>
            <th scope="col">{{ capitalised(campaign.levelWord) }}</th>
            <th v-for="size in sizes" :key="size" scope="col">{{ sizeText(size) }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="(row, at) in difficulty.rows" :key="at">
            <th scope="row">{{ at + 1 }}. {{ row.title }}</th>
            <td v-if="row.failure" :colspan="sizes.length" class="danger">{{ row.failure }}</td>
            <td v-for="size in sizes" v-else :key="size">{{ cellText(row, size) }}</td>
          </tr>
        </tbody>
      </table>
      <p class="soft">
        How often a bot wins, in {{ formatCount(GAMES) }} games{{
          bots.length > 1 ? ': on its first try → once it has practised.' : '.'
        }}
        {{ caveat(bots.length > 1) }}
        <template v-if="sizes.length > 1"
          >A smaller party is the first Heroes of the list.</template
        >
      </p>
    </div>
    <div class="row wrap">
      <ProgressLine
        v-if="difficulty.progress"
        class="grow"
        label="Measuring"
        :progress="difficulty.progress"
        @stop="difficulty.stop"
      />
      <button v-else-if="runs.some((it) => !it.share)" @click="difficulty.start">Carry on</button>
      <button class="primary close" @click="emit('close')">Close</button>
    </div>
  </ModalDialog>
</template>

<style scoped>
.scroller > * {
  flex: none;
}

.curves {
  gap: 0.7rem 1.5rem;
}

.curves > * {
  flex-basis: 20rem;
  max-width: 30rem;
}

table {
  border-collapse: collapse;
  font-variant-numeric: tabular-nums;
}

th,
td {
  padding: 0.3rem 0.8rem 0.3rem 0;
  border-bottom: 1px solid var(--line);
  text-align: left;
}

thead {
  position: sticky;
  top: -0.2rem;
  background: var(--surface);
}

tbody th {
  font-weight: 400;
  overflow-wrap: anywhere;
}

.close {
  margin-left: auto;
}
</style>
