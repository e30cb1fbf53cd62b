<script setup lang="ts" generic="Item extends Reviewed">
// The last step before levels change: what changes in each, and how its win rate would move.
import { rateText } from '@renderer/features/analyse/words'
import { counted, formatCount, pointsText } from '@shared/base/text'
import { EditError } from '@shared/format/edits'
import { FileError } from '@shared/format/file-error'
import type { AnyLevel } from '@shared/level/ruleset'
import { caveat, RUNGS } from '@shared/simulation/ladder'
import { difference, type Share } from '@shared/simulation/statistics'
import { computed, ref } from 'vue'
import { GAMES } from './difficulty'
import { winRates } from './win-rates'

export interface Reviewed {
  path: string
  title: string
  level?: AnyLevel
  /** None, if it does not change. */
  after?: AnyLevel
  failure?: string
  hasComments?: boolean
}

const props = defineProps<{
  levels: Item[]
  apply(changing: (Item & { after: AnyLevel })[]): unknown
  /** Why nothing can be applied. */
  obstacle?: string
}>()
const emit = defineEmits<{ done: [] }>()
const changing = computed(() =>
  props.levels.filter((it): it is Item & { after: AnyLevel } => !!it.after),
)
const { botsOf, shareOf } = winRates(() =>
  changing.value.flatMap(({ level, after }) => [level!, after]),
)
const hasTwo = computed(() => changing.value.some(({ after }) => botsOf(after).length > 1))
const isWriting = ref(false)
const refusal = ref('')

function movements({ level, after }: Item): { figures: string; note?: string }[] {
  const ratesOf = (bot: string) => [shareOf(level!, bot), shareOf(after!, bot)]
  if (ratesOf('standard').every((it) => it === null))
    return [{ figures: 'No win rate: it cannot be played or won' }]
  return botsOf(after!).map((bot) => {
    const [was, is] = ratesOf(bot)
    const [from, to] = [was, is].map((it) => (it ? rateText(it) : it === null ? 'unplayable' : '…'))
    const figures = `${hasTwo.value ? RUNGS[bot] : 'Win rate'} ${from} → ${to}`
    // Practice has luck of its own, which the interval does not allow for.
    return { figures, note: was && is && bot === 'standard' ? verdict(was, is) : undefined }
  })
}

function verdict(was: Share, is: Share): string {
  const { change, interval } = difference(was, is)
  const word = interval[0] > 0 ? 'easier' : interval[1] < 0 ? 'harder' : 'within chance'
  return change === 0 ? 'no change' : `${pointsText(change)} points, ${word}`
}

async function confirm() {
  isWriting.value = true
  try {
    await props.apply(changing.value)
    emit('done')
  } catch (error) {
    if (!(error instanceof FileError || error instanceof EditError)) throw error
    refusal.value = error.message
  } finally {
    isWriting.value = false
  }
}
</script>

<template>
  <div class="stack scroller">
    <slot name="before" />
    <div
      v-for="item in levels"
      :key="item.path"
      class="group stack tight"
      role="group"
      :aria-label="item.title"
    >
      <div class="row wrap">
        <h3 class="grow">{{ item.title }}</h3>
        <div v-if="item.after" class="row wrap" role="status">
          <p v-for="({ figures, note }, at) in movements(item)" :key="at">
            <strong>{{ figures }}</strong>
            <span v-if="note" class="soft"> ({{ note }})</span>
          </p>
        </div>
      </div>
      <p v-if="item.failure" class="danger">
        It cannot be read, so it is left out. {{ item.failure }}
      </p>
      <slot v-else :item />
      <p v-if="item.after && item.hasComments" class="caution">
        Saving removes the comments in {{ item.path }}.
      </p>
    </div>
  </div>
  <p v-if="refusal || obstacle" class="danger" role="alert">{{ refusal || obstacle }}</p>
  <div class="group row wrap">
    <button
      class="primary"
      :disabled="changing.length === 0 || isWriting || !!obstacle"
      @click="confirm"
    >
      Change {{ counted(changing.length, 'level') }}
    </button>
    <slot name="buttons" />
    <p v-if="changing.length > 0" class="soft grow">
      How often bots win, in {{ formatCount(GAMES) }} games with every Hero. {{ caveat(hasTwo) }}
      You need not wait for the figures, and Undo takes the changes back.
    </p>
  </div>
</template>
