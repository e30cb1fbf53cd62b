<script setup lang="ts">
import ReviewChanges from '@renderer/features/campaign/ReviewChanges.vue'
import { useRewrites } from '@renderer/features/campaign/rewrites'
import { useFiles } from '@renderer/persistence/files'
import CheckList from '@renderer/ui/CheckList.vue'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import { toggled } from '@shared/format/edits'
import type { Difference } from '@shared/games/spaceship47/edits/differences'
import { applyPlan } from './apply-plan'

const LONGEST_ON_A_LINE = 70

const emit = defineEmits<{ close: [] }>()
const [files, rewrites] = [useFiles(), useRewrites()]
const { subjects, chosen, levels, toggle } = applyPlan()
const reminder = files.isUnsaved ? ' The open level is not saved yet.' : ''

function describe({ name, field, label, from, to, obstacle }: Difference) {
  const what = `${name}, ${label}`
  if (obstacle) return { label: `${what}: left as they are`, note: obstacle, disabled: true }
  if (field === 'name') return { label: `${from}: renamed ${to}` }
  if (from.length + to.length <= LONGEST_ON_A_LINE)
    return { label: `${what}: from ${from} to ${to}` }
  return { label: what, note: `Now: ${from}\nAfterwards: ${to}` }
}
</script>

<template>
  <ModalDialog title="Apply to the campaign’s other levels" width="46rem" @close="emit('close')">
    <ReviewChanges
      :levels
      :apply="(changing) => rewrites.apply(changing, reminder)"
      @done="emit('close')"
    >
      <template #before>
        <p v-if="subjects.length === 0">
          The Heroes, weapons and enemy types that this level shares with the others are the same
          already.
        </p>
        <div v-else class="stack tight" role="group" aria-label="What to apply">
          <p>These differ elsewhere. Tick those that should be as they are in this level.</p>
          <div class="row wrap subjects">
            <CheckList
              :items="subjects"
              :ticked="chosen"
              @toggle="chosen = toggled(chosen, $event)"
            />
          </div>
        </div>
      </template>
      <template #default="{ item: { path, shown, ticked, notes } }">
        <p v-if="shown.length === 0" class="soft">Nothing changes.</p>
        <CheckList :items="shown" :ticked :describe @toggle="toggle(path, $event)" />
        <p v-for="note in notes" :key="note" class="soft">{{ note }}</p>
      </template>
      <template #buttons>
        <button @click="emit('close')">{{ subjects.length > 0 ? 'Cancel' : 'Close' }}</button>
      </template>
    </ReviewChanges>
  </ModalDialog>
</template>

<style scoped>
.subjects {
  column-gap: 1.2rem;
}
</style>
