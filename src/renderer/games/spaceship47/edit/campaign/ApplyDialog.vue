<script setup lang="ts">
import { useFiles } from '@renderer/persistence/files'
import { useNotices } from '@renderer/state/notices'
import CheckInput from '@renderer/ui/CheckInput.vue'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import { counted } from '@shared/base/text'
import { toggled } from '@shared/format/edits'
import type { Difference } from '@shared/games/spaceship47/edits/differences'
import { ref } from 'vue'
import { applyPlan } from './apply-plan'

const LONGEST_ON_A_LINE = 70

const emit = defineEmits<{ close: [] }>()
const [files, notices] = [useFiles(), useNotices()]
const { subjects, chosen, unticked, levels, changing, apply } = applyPlan()
const isWriting = ref(false)

function wording({ name, label, from, to, obstacle }: Difference) {
  const what = `${name}, ${label}`
  if (obstacle) return { label: `${what}: left as they are`, note: obstacle }
  if (from.length + to.length <= LONGEST_ON_A_LINE)
    return { label: `${what}: from ${from} to ${to}` }
  return { label: what, note: `Now: ${from}\nAfterwards: ${to}` }
}

async function confirm() {
  isWriting.value = true
  const { isComplete, report } = await apply()
  emit('close')
  const reminder = files.isUnsaved ? ' The open level is not saved yet.' : ''
  notices.show({ tone: isComplete ? 'news' : 'failure', text: report + reminder })
}
</script>

<template>
  <ModalDialog title="Apply to the campaign’s other levels" width="42rem" @close="emit('close')">
    <p v-if="subjects.length === 0">
      The Heroes, weapons and enemy types that this level shares with the others, by name, are the
      same already.
    </p>
    <div class="stack scroller">
      <div v-if="subjects.length > 0" class="stack tight" role="group" aria-label="What to apply">
        <p>These differ elsewhere. Tick those that should be as they are in this level.</p>
        <div class="row wrap subjects">
          <CheckInput
            v-for="subject in subjects"
            :key="subject"
            :label="subject"
            :value="chosen.includes(subject)"
            @update:value="chosen = toggled(chosen, subject)"
          />
        </div>
      </div>
      <div
        v-for="{ path, title, failure, hasComments, shown, ticked, result } in levels"
        :key="path"
        class="group stack tight"
        role="group"
        :aria-label="title"
      >
        <h3>{{ title }}</h3>
        <p v-if="failure" class="danger">It cannot be read, so it is left out. {{ failure }}</p>
        <p v-else-if="shown.length === 0" class="soft">Nothing changes.</p>
        <CheckInput
          v-for="it in shown"
          :key="`${it.list} ${it.field} ${it.name}`"
          v-bind="wording(it)"
          :value="ticked.includes(it)"
          :disabled="!!it.obstacle"
          @update:value="unticked = toggled(unticked, it)"
        />
        <p v-for="note in result?.notes" :key="note" class="soft">{{ note }}</p>
        <p v-if="result && hasComments" class="caution">
          Saving removes the comments in {{ path }}.
        </p>
      </div>
    </div>
    <div class="group row wrap">
      <button
        v-if="subjects.length > 0"
        class="primary"
        :disabled="changing.length === 0 || isWriting"
        @click="confirm"
      >
        Change {{ counted(changing.length, 'level') }}
      </button>
      <button @click="emit('close')">{{ subjects.length > 0 ? 'Cancel' : 'Close' }}</button>
      <p v-if="changing.length > 0" class="soft">
        Their files are saved at once. Undo does not reach them.
      </p>
    </div>
  </ModalDialog>
</template>

<style scoped>
.subjects {
  column-gap: 1.2rem;
}
</style>
