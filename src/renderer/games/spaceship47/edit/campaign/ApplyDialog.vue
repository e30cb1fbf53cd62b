<script setup lang="ts">
import { useFiles } from '@renderer/persistence/files'
import { useNotices } from '@renderer/state/notices'
import CheckList from '@renderer/ui/CheckList.vue'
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

function describe({ name, label, from, to, obstacle }: Difference) {
  const what = `${name}, ${label}`
  if (obstacle) return { label: `${what}: left as they are`, note: obstacle, disabled: true }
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
          <CheckList
            :items="subjects"
            :ticked="chosen"
            @toggle="chosen = toggled(chosen, $event)"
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
        <CheckList
          :items="shown"
          :ticked
          :describe
          @toggle="unticked = toggled(unticked, $event)"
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
