<script setup lang="ts">
import { listed } from '@shared/base/text'
import { isHopeless, MOST_FOR_EVERY_PARTY, sharesOf } from '@shared/simulation/parties'
import { rateOf } from '@shared/simulation/statistics'
import { computed } from 'vue'
import { useAnalysis } from '../analysis'
import { useSettings } from '../settings'
import { intervalText, rateText } from '../words'

/** More names than this, or longer ones, fit only on their sides. */
const ACROSS = { names: 4, letters: 6 }

const [analysis, settings] = [useAnalysis(), useSettings()]
const isSideways = computed(
  () =>
    settings.party.length > ACROSS.names || settings.party.some((it) => it.length > ACROSS.letters),
)
const rows = computed(() =>
  sharesOf(analysis.parties).map((party, at, all) => ({
    ...party,
    isHopeless: isHopeless(party, all),
    isLarger: party.heroes.length !== all[at - 1]?.heroes.length,
  })),
)
</script>

<template>
  <section v-if="settings.party.length > 1" class="group stack tight">
    <h3>Every party, on a first try</h3>
    <table aria-label="Every party" :class="{ sideways: isSideways }">
      <thead>
        <tr>
          <th v-for="name in settings.party" :key="name" scope="col" class="soft">
            <span class="block">{{ name }}</span>
          </th>
          <th scope="col" class="soft wins">Wins</th>
        </tr>
      </thead>
      <tbody>
        <tr
          v-for="(row, at) in rows"
          :key="at"
          :class="{ larger: row.isLarger }"
          :title="`${listed(row.heroes)}: likely ${intervalText(row)}`"
        >
          <td v-for="name in settings.party" :key="name">
            <i v-if="row.heroes.includes(name)" role="img" aria-label="Plays" />
          </td>
          <td class="bar" :style="{ '--rate': `${100 * rateOf(row)}%` }">
            <span v-if="row.isHopeless" class="danger">Hopeless </span>
            <strong>{{ rateText(row) }}</strong>
          </td>
        </tr>
      </tbody>
    </table>
    <p v-if="rows.length > 0" class="soft">
      Each smaller party plays {{ rows[0].games }} games.
      <template v-if="settings.party.length > MOST_FOR_EVERY_PARTY">
        These are only the parties of one or two, and those with one Hero missing. Tick
        {{ MOST_FOR_EVERY_PARTY }} Heroes or fewer to see every party.
      </template>
    </p>
  </section>
</template>

<style scoped>
table {
  width: 100%;
  border-collapse: collapse;
  table-layout: fixed;
  font-variant-numeric: tabular-nums;
  text-align: center;
  overflow-wrap: anywhere;
}

th {
  font-weight: 400;
  vertical-align: bottom;
}

.sideways {
  --writing: vertical-rl;
}

@container window (width < 52rem) {
  table {
    --writing: vertical-rl;
  }
}

th > span {
  max-height: 9rem;
  margin: 0 auto 0.2rem;
  line-height: 1.1;
  writing-mode: var(--writing);
}

tbody tr {
  border-top: 1px solid var(--line);
}

tbody .larger {
  border-top: 2px solid var(--line-strong);
}

i {
  display: inline-block;
  width: 0.6rem;
  height: 0.6rem;
  border-radius: 50%;
  background: var(--text);
}

.wins {
  width: 38%;
  text-align: right;
}

.bar {
  background: linear-gradient(90deg, var(--map-accent) var(--rate), var(--surface-hover) 0) bottom /
    100% 0.3rem no-repeat;
  padding-bottom: 0.25rem;
  text-align: right;
}
</style>
