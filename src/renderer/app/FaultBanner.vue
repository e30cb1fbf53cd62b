<script setup lang="ts">
// Stands beside the rest of the window, so it shows whatever else cannot be drawn.
import { CircleAlert } from '@lucide/vue'
import { useCampaignFiles } from '@renderer/features/campaign/campaign-files'
import { useFiles } from '@renderer/persistence/files'
import type { Saver } from '@renderer/persistence/saver'
import { useNotices } from '@renderer/state/notices'
import { usePending } from '@renderer/state/pending'
import { useHost } from '@renderer/state/provided'
import { useWindow } from '@renderer/state/window'
import { clipped, encoded } from '@shared/base/text'
import { computed, ref } from 'vue'

const [pending, host, notices, view] = [usePending(), useHost(), useNotices(), useWindow()]
const savers: Saver<object>[] = [useFiles().saver, useCampaignFiles().saver]
const open = computed(() => savers.filter(({ savable }) => savable.isOpen()))
const fault = ref<string>()
const outcome = ref('')

notices.onFault = (cause) => {
  fault.value ??= cause
  // An open dialog would keep the buttons out of reach.
  view.dialog = undefined
}

/** Under a new name, since what went wrong may be in the work itself. */
async function save({ savable }: Saver<object>) {
  try {
    const isSaved = await savable.saveAs()
    outcome.value = isSaved ? `Saved as ${savable.file()?.name}.` : (notices.failure?.text ?? '')
  } catch {
    const bytes = encoded(JSON.stringify(savable.content(), undefined, 2))
    outcome.value = await host.saveAs(savable.kind, savable.title(), bytes).then(
      (file) => (file ? `Saved as ${file.name}, just as it stands. It may need mending.` : ''),
      (error: Error) => `Not saved. ${error.message}`,
    )
  }
}

function carryOn() {
  fault.value = undefined
  outcome.value = ''
  view.redraws++
  pending.settle()
}
</script>

<template>
  <div v-if="fault !== undefined" class="fault floating stack" role="alert">
    <h2 class="row"><CircleAlert class="danger" /> Something went wrong in the editor</h2>
    <p v-if="open.length > 0">
      Your work is still here. Save it under a new name to be safe, then carry on. If this comes
      back, undo your last change or restart the editor.
    </p>
    <p v-else>No work is lost. If this comes back, restart the editor.</p>
    <p class="soft">For a bug report: {{ clipped(fault, 300) }}</p>
    <p v-if="outcome">
      <strong>{{ outcome }}</strong>
    </p>
    <div class="row wrap">
      <button v-for="saver in open" :key="saver.savable.kind" class="primary" @click="save(saver)">
        Save the {{ saver.savable.kind }} as…
      </button>
      <button @click="carryOn">Carry on</button>
    </div>
  </div>
</template>

<style scoped>
.fault {
  position: fixed;
  inset: 5.5rem 1rem auto;
  z-index: 30;
  max-width: 34rem;
  margin: auto;
  padding: 1.1rem;
  border: 2px solid var(--danger);
  pointer-events: auto;
}
</style>
