<script setup lang="ts">
import { LifeBuoy } from '@lucide/vue'
import { whenText } from '@renderer/persistence/when'
import { capitalised } from '@shared/base/text'
import type { KeptDraft } from '@shared/host/persistence'
import { useEventListener } from '@vueuse/core'
import { onMounted } from 'vue'
import { useRecovery } from './recovery'

const recovery = useRecovery()
onMounted(recovery.refresh)
useEventListener('focus', recovery.refresh)

function details({ kind, file, time, game, isSaved }: KeptDraft): string {
  const what = !game ? kind : isSaved ? 'game in progress' : `${kind} and game in progress`
  return [capitalised(what), file?.name ?? 'Never saved', whenText(time)].join(' · ')
}
</script>

<template>
  <section v-if="recovery.waiting.length > 0" class="recovered stack" aria-label="Unsaved work">
    <div>
      <h2 class="row"><LifeBuoy /> Unsaved work</h2>
      <p>The editor closed before this was saved. It stays here until you recover or discard it.</p>
    </div>
    <ul class="stack">
      <li v-for="draft in recovery.waiting" :key="draft.id" class="row group">
        <span class="grow">
          <strong class="block clipped">{{ draft.title }}</strong>
          <span class="soft block clipped">{{ details(draft) }}</span>
        </span>
        <button
          class="primary"
          :aria-label="`Recover ${draft.title}`"
          @click="recovery.recover(draft.id)"
        >
          Recover
        </button>
        <button :aria-label="`Discard ${draft.title}`" @click="recovery.discard(draft.id)">
          Discard…
        </button>
      </li>
    </ul>
  </section>
</template>

<style scoped>
.recovered {
  padding: 1rem;
  border: 2px solid var(--accent);
  border-radius: calc(var(--radius) * 1.6);
  background: var(--surface);
}
</style>
