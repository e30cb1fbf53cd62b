<script setup lang="ts">
import { Download, FolderOpen, Redo2, Undo2 } from '@lucide/vue'
import ReviewChanges from '@renderer/features/campaign/ReviewChanges.vue'
import { useHost } from '@renderer/state/provided'
import CellGrid from '@renderer/ui/CellGrid.vue'
import type { CellEdit } from '@renderer/ui/grid'
import IconButton from '@renderer/ui/IconButton.vue'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import { listed, quoted } from '@shared/base/text'
import { EditError } from '@shared/format/edits'
import { FileError } from '@shared/format/file-error'
import { editCast } from '@shared/games/spaceship47/edits/cast/edit'
import { fromText } from '@shared/games/spaceship47/edits/cast/file'
import { separatorOf } from '@shared/games/spaceship47/edits/cast/lines'
import type { Level } from '@shared/games/spaceship47/model/schema'
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue'
import { castDraft, type Changed } from './cast-draft'
import { castGrid, rowEdits, type CastCell } from './cast-grid'

const emit = defineEmits<{ close: [] }>()
const [draft, host] = [castDraft(), useHost()]
const { levels, sources, reviewed, canUndo, canRedo } = draft
const rows = computed(() =>
  castGrid(
    sources.value,
    reviewed.value.map(({ changes }) => changes),
  ),
)
const changing = computed(() => reviewed.value.filter(({ after }) => after))
const shown = computed((): Changed[] => [...changing.value, ...draft.unreadable])
const isReviewing = ref(false)
const refusal = ref('')
const notes = ref<string[]>([])
const back = useTemplateRef('back')

function refuse(error: unknown): void {
  if (!(error instanceof EditError || error instanceof FileError)) throw error
  refusal.value = `${error.message} Nothing was changed.`
}

watch(levels, () => ([refusal.value, notes.value] = ['', []]), { flush: 'sync' })
watch(isReviewing, () => nextTick(() => back.value?.focus()))

function edit(edits: CellEdit<CastCell>[]): void {
  draft.take(editCast(levels.value, rowEdits(edits)))
  refusal.value = ''
}

function takeTable(table: { levels: Level[]; notes: string[] }): void {
  isReviewing.value = draft.take(table.levels) && changing.value.length > 0
  refusal.value = ''
  notes.value = [...(isReviewing.value ? [] : ['That table changes nothing.']), ...table.notes]
}

/** Cells that come with the file's headings go by those, wherever the cursor is. */
function pasteWhole(text: string): boolean {
  if (!separatorOf(text)) return false
  takeTable(fromText(sources.value, text))
  return true
}

const load = () =>
  draft
    .load()
    .then((table) => table && takeTable(table))
    .catch(refuse)
const save = () =>
  draft.save().then((file) => file && (notes.value = [`Saved ${file.name}.`]), refuse)

/** Its button is never disabled, since pressing it is also what finishes the cell being typed in. */
function review(): void {
  if (changing.value.length === 0) notes.value = ['Nothing has been changed yet.']
  else isReviewing.value = true
}

async function close() {
  const question = {
    message: 'Discard the changes to the cast?',
    detail: 'They have not been applied yet.',
    buttons: ['Discard', 'Cancel'],
  }
  if (changing.value.length === 0 || (await host.ask(question)) === 0) emit('close')
}
</script>

<template>
  <ModalDialog
    :title="`${isReviewing ? 'Changes to the' : 'The'} cast of ${quoted(draft.title)}`"
    :width="isReviewing ? '46rem' : levels.length > 1 ? '90rem' : '78rem'"
    @close="isReviewing ? (isReviewing = false) : close()"
  >
    <ReviewChanges
      v-if="isReviewing"
      :levels="shown"
      :apply="draft.apply"
      :obstacle="draft.obstacle"
      @done="emit('close')"
    >
      <template #before>
        <p v-for="note in notes" :key="note" class="caution">{{ note }}</p>
      </template>
      <template #default="{ item }">
        <ul>
          <li v-for="({ text }, at) in item.changes" :key="at">{{ text }}</li>
        </ul>
      </template>
      <template #buttons>
        <button ref="back" @click="isReviewing = false">Back to the table</button>
      </template>
    </ReviewChanges>
    <template v-else>
      <p class="soft">
        Type in a cell, or copy and paste with a spreadsheet. A new name follows everywhere.
        <template v-if="levels.length > 1">
          Where levels differ, a thing has a row for each version, and ≠ marks the cells.
        </template>
        {{ draft.obstacle }}
      </p>
      <p v-if="draft.unreadable.length > 0" class="caution">
        Left out, as they cannot be read: {{ listed(draft.unreadable.map(({ path }) => path)) }}.
      </p>
      <CellGrid
        v-if="rows.length > 0"
        label="Cast"
        :rows
        :take="edit"
        :paste-whole
        @refuse="refuse"
        @undo="draft.undo"
        @redo="draft.redo"
      />
      <p v-else>There are no Heroes, weapons or enemy types yet. Add some, or load a table.</p>
      <p v-if="refusal" class="danger" role="alert">{{ refusal }}</p>
      <p v-else-if="notes.length > 0" role="status">{{ notes.join(' ') }}</p>
      <div class="row wrap">
        <button class="primary" @click="review">Review changes…</button>
        <button @click="close">{{ changing.length > 0 ? 'Cancel' : 'Close' }}</button>
        <IconButton
          :icon="Undo2"
          label="Undo"
          data-repeats
          :disabled="!canUndo"
          @click="draft.undo"
        />
        <IconButton
          :icon="Redo2"
          label="Redo"
          data-repeats
          :disabled="!canRedo"
          @click="draft.redo"
        />
        <span class="grow" />
        <button @click="load"><FolderOpen /> Load CSV…</button>
        <button @click="save"><Download /> Save CSV…</button>
      </div>
    </template>
  </ModalDialog>
</template>
