<script setup lang="ts">
import { ArrowLeft, RotateCcw } from '@lucide/vue'
import { changeField } from '@renderer/features/edit/fields/binding'
import NumberField from '@renderer/features/edit/fields/NumberField.vue'
import { usePanel } from '@renderer/features/edit/panel'
import AddMenu from '@renderer/ui/AddMenu.vue'
import { capitalised, percent } from '@shared/base/text'
import type { Fix } from '@shared/format/problem'
import { tableErrors } from '@shared/games/smuggler/checks/blockers'
import { tableProblems } from '@shared/games/smuggler/checks/table-problems'
import { SIGNS } from '@shared/games/smuggler/drawing/signs'
import { addRow } from '@shared/games/smuggler/edits/entries'
import { applyFix } from '@shared/games/smuggler/edits/names'
import { effectsText } from '@shared/games/smuggler/model/effect-kinds'
import { standardTables } from '@shared/games/smuggler/model/standard-tables'
import { rowChances, TABLES, type TableId } from '@shared/games/smuggler/model/tables'
import { MOST, RANGES, SYSTEM_TYPES } from '@shared/games/smuggler/model/terms'
import { rangeText, signed } from '@shared/games/smuggler/model/words'
import { computed, onMounted, ref, useTemplateRef, watch } from 'vue'
import { useSmuggler } from '../../document'
import { sourceOf } from '../sources'
import RowForm from './RowForm.vue'

const props = defineProps<{ id: TableId }>()
const [doc, panel] = [useSmuggler(), usePanel()]
const info = computed(() => TABLES[props.id])
const rows = computed(() => doc.level.tables[props.id].rows)
const source = computed(() => sourceOf(doc.level, props.id))
const problems = computed(() => [
  ...tableErrors(doc.level, props.id),
  ...tableProblems(doc.level, props.id),
])

const modifier = ref(0)
const chances = computed(() => rowChances(rows.value, info.value.dice, modifier.value))

/** The place of the row that is being edited. */
const open = ref<number>()
watch(
  rows,
  (now, before) => {
    if (open.value === undefined) return
    // The form follows a row that is moved, and closes on one that is deleted.
    const moved = now.indexOf(before[open.value])
    if (moved >= 0) open.value = moved
    else if (now.length < before.length) open.value = undefined
  },
  { flush: 'sync' },
)

async function edit(index: number) {
  open.value = index
  await panel.focusForm()
}

async function add() {
  const { level, index } = addRow(doc.level, props.id)
  doc.edit('Add row', () => level)
  await edit(index)
}

const mend = (fix: Fix) => doc.edit(fix.label, (level) => applyFix(level, fix))
const restore = () =>
  changeField('Restore the table', ['tables', props.id], standardTables()[props.id])

// The button that opened this has gone, and the focus would go with it.
const back = useTemplateRef('back')
onMounted(() => back.value?.focus())
</script>

<template>
  <section class="stack" :aria-label="info.title">
    <div class="row">
      <button
        ref="back"
        class="quiet icon"
        aria-label="All tables"
        title="All tables"
        @click="panel.unfold()"
      >
        <ArrowLeft />
      </button>
      <h2 class="grow">{{ info.title }}</h2>
    </div>
    <p>
      Roll {{ info.dice }}d6{{ info.adds && ` ${info.adds}` }}.
      <span class="soft">{{ source.text }}</span>
    </p>
    <label class="row">
      <span class="soft">Chances at</span>
      <strong class="shift">{{ signed(modifier) }}</strong>
      <input
        v-model.number="modifier"
        class="grow"
        type="range"
        aria-label="Chances with a modifier of"
        v-bind="RANGES.modifier"
      />
    </label>
    <ol class="rows">
      <li v-for="(row, at) in rows" :key="at" :class="{ open: open === at }">
        <button
          class="quiet line"
          :aria-expanded="open === at"
          @click="open = open === at ? undefined : at"
        >
          <span>{{ rangeText(row) }}</span>
          <strong>{{ row.name }}</strong>
          <span class="chance">
            {{ percent(chances[at]) }}
            <span class="bar"><span :style="{ width: `${100 * chances[at]}%` }" /></span>
          </span>
          <span class="soft effects">{{ capitalised(effectsText(row, id)) }}</span>
        </button>
        <RowForm v-if="open === at" :id :index="at" @split="edit(at + 1)" />
      </li>
    </ol>
    <!-- Below the rows, so that none moves from under the pointer when one appears. -->
    <div v-if="problems.length > 0" class="problems floating stack tight" role="status">
      <div v-for="({ message, fix }, at) in problems" :key="at" class="row wrap">
        <p class="danger">{{ message }}</p>
        <button v-if="fix" @click="mend(fix)">{{ fix.label }}</button>
      </div>
    </div>
    <AddMenu v-if="rows.length < MOST.rows" label="Add a row" :add />
    <section class="group stack tight">
      <h3>Added to the roll, by the type of system</h3>
      <div class="columns">
        <NumberField
          v-for="type in SYSTEM_TYPES"
          :key="type"
          :path="['tables', id, 'modifiers', type]"
          :label="SIGNS[type].name"
          when-empty="0"
          class="wide"
        />
      </div>
    </section>
    <button v-if="source.isChanged" class="quiet line" @click="restore">
      <RotateCcw /> Restore the standard table
    </button>
  </section>
</template>

<style scoped>
.shift {
  min-width: 1.8rem;
}

.rows > li {
  border-bottom: 1px solid var(--line);
}

.rows > li:first-child {
  border-top: 1px solid var(--line);
}

.rows > .open {
  border: 1px solid var(--line-strong);
  border-radius: var(--radius);
}

.rows > li > .line {
  display: grid;
  grid-template-columns: min(4.7rem, 24%) minmax(0, 1fr) min(2.7rem, 18%);
  gap: 0 0.4rem;
  align-items: start;
  padding: 0.35rem;
}

.problems {
  position: sticky;
  bottom: 0;
  max-height: 30vh;
  padding: 0.5rem;
  overflow-y: auto;
}

.effects {
  grid-column: 2 / -1;
}

.chance {
  text-align: right;
}

.bar {
  display: flex;
  height: 0.25rem;
  background: var(--surface-hover);
}

.bar > span {
  background: var(--accent);
}
</style>
