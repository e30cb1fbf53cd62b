<script setup lang="ts" generic="Item extends Reviewed">
// The last step before levels change: what changes in each, and how its win rate would move.
import { counted, formatCount, percent, pointsText } from '@shared/base/text'
import { EditError } from '@shared/format/edits'
import { FileError } from '@shared/format/file-error'
import type { AnyLevel } from '@shared/level/ruleset'
import { difference } from '@shared/simulation/statistics'
import { computed, ref } from 'vue'
import { GAMES, winRates } from './win-rates'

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
const rateOf = winRates(() => changing.value.flatMap(({ level, after }) => [level!, after]))
const isWriting = ref(false)
const refusal = ref('')

function movement({ level, after }: Item): { figures: string; note?: string } {
  const [was, is] = [rateOf(level!), rateOf(after!)]
  if (was === null && is === null) return { figures: 'No win rate: it cannot be played or won' }
  const [from, to] = [was, is].map((it) =>
    it ? percent(it.won / it.games) : it === null ? 'unplayable' : '…',
  )
  const figures = `Win rate ${from} → ${to}`
  if (!was || !is) return { figures }
  const { change, interval } = difference(was, is)
  const verdict = interval[0] > 0 ? 'easier' : interval[1] < 0 ? 'harder' : 'within chance'
  return { figures, note: change === 0 ? 'no change' : `${pointsText(change)} points, ${verdict}` }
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
        <p v-if="item.after" role="status">
          <strong>{{ movement(item).figures }}</strong>
          <span v-if="movement(item).note" class="soft"> ({{ movement(item).note }})</span>
        </p>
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
      Rates are the standard bot’s, with every Hero, in {{ formatCount(GAMES) }} games. Undo takes
      it all back.
    </p>
  </div>
</template>
