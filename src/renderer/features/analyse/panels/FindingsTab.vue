<script setup lang="ts">
import { ChevronRight } from '@lucide/vue'
import { reveal } from '@renderer/features/edit/reveal'
import { useDocument } from '@renderer/state/document'
import IconButton from '@renderer/ui/IconButton.vue'
import { counted, percent } from '@shared/base/text'
import { mostRoundsOf, sum, type AnyTally } from '@shared/simulation/tally'
import { computed, ref } from 'vue'
import { useAnalysis } from '../analysis'
import BarList from './BarList.vue'
import LengthChart from './LengthChart.vue'

const FIRST_FEW = 5
const MOST_CAUSES = 6

const props = defineProps<{ tally: AnyTally }>()
const [analysis, doc] = [useAnalysis(), useDocument()]
const showsAll = ref(false)

const causes = computed(() => {
  const { lossCauses, stalled, games } = props.tally
  const stall: [string, number] = [
    `Still undecided after ${counted(mostRoundsOf(props.tally), doc.ruleset.words.round)}.`,
    stalled,
  ]
  const all = [...Object.entries(lossCauses), stall]
    .filter(([, count]) => count > 0)
    .sort(([, a], [, b]) => b - a)
  const rest = all.length > MOST_CAUSES ? all.splice(MOST_CAUSES - 1) : []
  if (rest.length > 0)
    all.push([`${counted(rest.length, 'other cause')}.`, sum(rest.map(([, count]) => count))])
  return all.map(([label, count]) => ({
    label,
    length: count / games,
    text: percent(count / games),
    detail: 'of all games',
  }))
})
</script>

<template>
  <section class="stack tight">
    <h3>Why games are lost</h3>
    <BarList
      v-if="causes.length > 0"
      label="Why games are lost"
      :bars="causes"
      paint="danger"
      stacked
    />
    <p v-else class="soft">None was lost.</p>
  </section>
  <section v-if="tally.won + tally.lost > 0" class="group stack tight">
    <h3>How long games last</h3>
    <LengthChart :tally :unit="doc.ruleset.words.round" />
  </section>
  <section class="group stack tight">
    <h3>What stands out</h3>
    <ul v-if="analysis.findings.length > 0" class="stack" aria-label="Findings">
      <li
        v-for="({ text, evidence, path }, index) in analysis.findings.slice(
          0,
          showsAll ? undefined : FIRST_FEW,
        )"
        :key="index"
        class="row"
      >
        <div class="grow">
          <p>{{ text }}</p>
          <p class="soft">{{ evidence }}</p>
        </div>
        <IconButton
          v-if="path"
          :icon="ChevronRight"
          title="Show in Edit"
          :label="`Show in Edit: ${text}`"
          @click="reveal(path)"
        />
      </li>
    </ul>
    <p v-else class="soft">
      {{ analysis.progress ? 'The bots are still playing.' : 'Nothing stands out.' }}
    </p>
    <button v-if="analysis.findings.length > FIRST_FEW" @click="showsAll = !showsAll">
      {{ showsAll ? 'Show fewer' : `Show all ${analysis.findings.length}` }}
    </button>
  </section>
</template>
