<script setup lang="ts">
import { ChevronRight } from '@lucide/vue'
import { reveal } from '@renderer/features/edit/reveal'
import { useDocument } from '@renderer/state/document'
import IconButton from '@renderer/ui/IconButton.vue'
import { sum } from '@shared/base/lists'
import { counted, percent } from '@shared/base/text'
import { RUNGS, skillOrLuck } from '@shared/simulation/ladder'
import { rateOf } from '@shared/simulation/statistics'
import { mostRoundsOf, type AnyTally } from '@shared/simulation/tally'
import { computed } from 'vue'
import { useAnalysis } from '../analysis'
import { rateText } from '../words'
import BarList from './BarList.vue'
import HeatList from './HeatList.vue'

const MOST_CAUSES = 6

const props = defineProps<{ tally: AnyTally }>()
const [analysis, doc] = [useAnalysis(), useDocument()]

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

const skill = computed(() => skillOrLuck(analysis.ladder))
const rungs = computed(() =>
  Object.entries(RUNGS).flatMap(([bot, label]) => {
    const share = analysis.ladder[bot]
    return share ? { label, length: rateOf(share), text: rateText(share) } : []
  }),
)
</script>

<template>
  <section class="stack tight">
    <h3>What stands out</h3>
    <ul v-if="analysis.findings.length > 0" class="stack" aria-label="Findings">
      <li v-for="({ text, evidence, path }, index) in analysis.findings" :key="index" class="row">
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
      {{ analysis.state === 'running' ? 'The bots are still playing.' : 'Nothing stands out.' }}
    </p>
  </section>
  <section class="group stack tight">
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
  <section v-if="skill" class="group stack tight">
    <h3>Skill or luck</h3>
    <p>{{ skill.verdict }}</p>
    <BarList label="Wins by bot" :bars="rungs" />
    <p class="soft">The bots all get the same dice, so the gaps between them are skill.</p>
  </section>
  <HeatList class="group" />
</template>
