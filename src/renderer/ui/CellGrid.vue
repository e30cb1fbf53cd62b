<script setup lang="ts" generic="Item extends GridCell">
// A grid that is worked as a spreadsheet is. The cursor is always a text field, so that typing,
// input methods and the system's Copy and Paste all reach it.
import { keysOf } from '@renderer/state/keys'
import { clamp } from '@vueuse/core'
import { computed, nextTick, onMounted, ref, shallowRef, useTemplateRef, watch } from 'vue'
import { copied, filled, isWithin, pasted, rangeBetween } from './grid'
import type { CellEdit, GridCell, Spot } from './grid'

const ROWS_TO_A_PAGE = 10

const props = defineProps<{
  label: string
  rows: Item[][]
  /** It throws to refuse them all. It gets none when typing is given up. */
  take(edits: CellEdit<Item>[]): void
  /** Says whether it has dealt with a paste by itself. */
  pasteWhole(text: string): boolean
}>()
const emit = defineEmits<{ refuse: [error: unknown]; undo: []; redo: [] }>()
const table = useTemplateRef('table')
const width = computed(() => Math.max(...props.rows.map((row) => row.length)))
/** Where the cursor would be if every row were long enough. */
const aim = shallowRef<Spot>({ row: 1, column: 0 })
const corner = shallowRef<Spot>()
const cursor = computed(() => {
  const row = clamp(aim.value.row, 0, props.rows.length - 1)
  return { row, column: clamp(aim.value.column, 0, props.rows[row].length - 1) }
})
const range = computed(() => rangeBetween(cursor.value, corner.value ?? cursor.value))
const cell = computed(() => props.rows[cursor.value.row][cursor.value.column])
/** The text in the cell, while it is being edited. */
const typed = ref<string>()
/** As in a spreadsheet, left and right move the caret only after Enter, F2 or a double-click. */
let isAmending = false

const input = () => table.value?.querySelector('input')

async function focus() {
  await nextTick()
  input()?.focus()
  input()?.select()
}
onMounted(focus)
watch(
  () => props.rows,
  () => document.activeElement === input() && focus(),
)

function attempt(work: () => void): boolean {
  try {
    work()
    return true
  } catch (error) {
    emit('refuse', error)
    return false
  }
}

/** False if the text is refused, which then stays to be mended. */
function commit(): boolean {
  const text = typed.value?.trim()
  if (text !== undefined && !attempt(() => props.take([{ cell: cell.value, text }]))) return false
  typed.value = undefined
  return true
}

function goTo({ row, column }: Spot, extending = false) {
  const spot = {
    row: clamp(row, 0, props.rows.length - 1),
    column: clamp(column, 0, width.value - 1),
  }
  if (commit()) {
    corner.value = extending ? spot : undefined
    if (!extending) aim.value = spot
    table.value?.rows?.[spot.row]?.cells[spot.column]?.scrollIntoView({
      block: 'nearest',
      inline: 'nearest',
    })
  }
  void focus()
}

function amend() {
  if (cell.value.isFixed) return
  typed.value ??= String(cell.value.value)
  isAmending = true
  input()?.setSelectionRange(typed.value.length, typed.value.length)
}

function onInput({ target }: Event) {
  if (typed.value === undefined) isAmending = false
  typed.value = (target as HTMLInputElement).value
}

const MOVES: Record<string, [down: number, across: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
  PageUp: [-ROWS_TO_A_PAGE, 0],
  PageDown: [ROWS_TO_A_PAGE, 0],
}

function move([down, across]: [number, number], extending = false) {
  const from = (extending && corner.value) || (across === 0 ? aim.value : cursor.value)
  goTo({ row: from.row + down, column: from.column + across }, extending)
}

const clear = () => attempt(() => props.take(filled(props.rows, range.value, '')))

const AT_REST: Record<string, () => unknown> = {
  Enter: amend,
  F2: amend,
  Delete: clear,
  'Mod+Z': () => emit('undo'),
  'Mod+Shift+Z': () => emit('redo'),
  'Mod+Y': () => emit('redo'),
  'Mod+A'() {
    goTo({ row: 0, column: 0 })
    corner.value = { row: props.rows.length - 1, column: width.value - 1 }
  },
}

const WHILE_TYPING: Record<string, () => unknown> = {
  Enter: () => move(MOVES.ArrowDown),
  Tab: () => move(MOVES.ArrowRight),
  'Shift+Tab': () => move(MOVES.ArrowLeft),
  F2: amend,
  Escape() {
    typed.value = undefined
    props.take([])
    void focus()
  },
}

function onKey(event: KeyboardEvent) {
  if (event.isComposing) return
  const isTyping = typed.value !== undefined
  const step = MOVES[event.key]
  const action =
    step && !(isTyping && isAmending && step[0] === 0)
      ? () => move(step, event.shiftKey)
      : (isTyping ? WHILE_TYPING : AT_REST)[keysOf(event)]
  if (!action) return
  event.preventDefault()
  action()
}

function onClipboard(event: ClipboardEvent) {
  const text = event.clipboardData!.getData('text/plain')
  if (typed.value !== undefined && !/[\t\n]/.test(text)) return
  event.preventDefault()
  if (event.type === 'paste') {
    typed.value = undefined
    attempt(() => props.pasteWhole(text) || props.take(pasted(props.rows, range.value, text)))
    return
  }
  event.clipboardData!.setData('text/plain', copied(props.rows, range.value))
  if (event.type === 'cut') clear()
}

function onPress(event: MouseEvent, spot: Spot) {
  if (event.target === input() && typed.value !== undefined) return
  event.preventDefault()
  goTo(spot, event.shiftKey)
}
</script>

<template>
  <div class="boxed frame" data-repeats>
    <table ref="table" role="grid" :aria-label="label" aria-multiselectable="true">
      <tbody>
        <tr v-for="(cells, row) in rows" :key="row" :class="{ headings: cells[0].isHeading }">
          <component
            :is="it.isHeading ? 'th' : 'td'"
            v-for="(it, column) in cells"
            :key="column"
            :role="it.isHeading ? 'columnheader' : 'gridcell'"
            :class="{ fixed: it.isFixed, changed: it.isChanged, differs: it.differs }"
            :aria-selected="isWithin(range, row, column)"
            @mousedown.left="onPress($event, { row, column })"
            @mouseenter="$event.buttons === 1 && typed === undefined && goTo({ row, column }, true)"
            @dblclick="typed ?? amend()"
          >
            <span>{{ it.value }}</span>
            <span v-if="it.differs" class="sign" title="Differs between levels">≠</span>
            <input
              v-if="it === cell"
              :value="typed ?? it.value"
              :class="{ resting: typed === undefined }"
              :aria-label="it.label"
              :aria-description="it.differs ? 'Differs between levels' : undefined"
              :readonly="it.isFixed"
              autofocus
              @input="onInput"
              @keydown="onKey"
              @copy="onClipboard"
              @cut="onClipboard"
              @paste="onClipboard"
              @blur="commit"
            />
          </component>
          <td
            v-if="cells[0].isHeading && cells.length < width"
            :colspan="width - cells.length"
            aria-hidden="true"
          />
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.frame {
  min-height: 6rem;
  overflow: auto;
}

table {
  min-width: 100%;
  border-spacing: 0;
  cursor: cell;
  user-select: none;
}

th,
td {
  position: relative;
  min-width: 4rem;
  max-width: 17rem;
  padding: 0.25rem 0.5rem;
  border-right: 1px solid var(--line);
  border-bottom: 1px solid var(--line);
  text-align: left;
  scroll-margin: 2.2rem 0 0 12rem;
}

td:not(.fixed),
th {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

/* Each row of headings covers the one before it. */
.headings {
  position: sticky;
  top: 0;
  z-index: 2;
  background: var(--surface-hover);
  font-size: var(--small);
}

/* A row's name stays in view. */
tr > :first-child {
  position: sticky;
  left: 0;
  z-index: 1;
}

:where(tr > :first-child) {
  background: inherit;
}

:where(tr) {
  background: var(--surface);
}

td.fixed {
  min-width: 10rem;
  color: var(--text-soft);
  font-size: var(--small);
}

.changed {
  box-shadow: inset 0.2rem 0 var(--accent);
  color: var(--accent);
  font-weight: 700;
}

.sign {
  margin-left: 0.5rem;
  color: var(--caution);
  font-weight: 700;
}

.differs {
  background: color-mix(in srgb, var(--caution) 12%, transparent);
}

[aria-selected='true'] {
  background: var(--accent-soft);
}

.frame table input {
  position: absolute;
  inset: 0;
  height: 100%;
  min-height: 0;
  border: 2px solid var(--accent);
  border-radius: 0;
  outline: none;
  color: var(--text);
}

/* The cell itself shows through. */
.frame table .resting,
.resting::selection {
  background: none;
  color: transparent;
  cursor: inherit;
}

.frame table input:not(:focus) {
  border: 1px dashed var(--line-strong);
}

@container window (width < 52rem) {
  th,
  td {
    min-width: 2rem;
    padding: 0.1rem 0.3rem;
    line-height: 1.2;
    scroll-margin-left: 6rem;
  }

  td:not(.fixed) {
    white-space: normal;
  }

  td:last-child {
    min-width: 10rem;
  }
}
</style>
