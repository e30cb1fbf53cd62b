<script setup lang="ts">
import { FolderCog, FolderSearch, Plus } from '@lucide/vue'
import { useWindow } from '@renderer/state/window'
import { counted, formatCount, quoted } from '@shared/base/text'
import { matches } from '@shared/host/library'
import { useEventListener, useTimeoutPoll } from '@vueuse/core'
import { computed, ref, watch } from 'vue'
import FileMenu from './FileMenu.vue'
import FileTile from './FileTile.vue'
import { useLibrary } from './library'
import NameDialog from './NameDialog.vue'

const FIRST = 12
const MORE = 60

const props = defineProps<{ search: string }>()
const [library, view] = [useLibrary(), useWindow()]

// Looking again works on shared and synced drives, where a watcher hears nothing.
const look = async () => void (document.hidden || (await library.refresh()))
useTimeoutPoll(look, 1500)
useEventListener('focus', look)
void library.refresh()

const all = computed(() => library.listing?.files ?? [])
const found = computed(() =>
  all.value.filter((it) => matches(props.search, it.title, it.place, it.briefing)),
)
const most = ref(FIRST)
watch(
  () => props.search,
  () => (most.value = FIRST),
)
const where = computed(() => {
  if (!library.listing) return ''
  const folder = `the folder ${quoted(library.listing.folder)}`
  if (all.value.length === 0) return `In ${folder}`
  const total = counted(all.value.length, 'file')
  return `${props.search.trim() && `${formatCount(found.value.length)} of `}${total} in ${folder}`
})
</script>

<template>
  <section class="stack" aria-label="Your levels">
    <div class="row wrap">
      <h2>Your levels</h2>
      <p class="soft grow clipped where" role="status">{{ where }}</p>
      <button class="quiet" @click="view.dialog = { is: NameDialog }"><Plus /> Add a level…</button>
      <button class="quiet" @click="library.show()"><FolderSearch /> Show the folder</button>
      <button class="quiet" @click="library.choose"><FolderCog /> Change folder…</button>
    </div>
    <p v-if="!library.listing" class="nothing">Looking in your levels folder…</p>
    <p v-else-if="library.listing.failure" class="danger" role="alert">
      {{ library.listing.failure }}
    </p>
    <p v-else-if="all.length === 0" class="nothing">
      The levels and campaigns that you save will be here. Start a new one, or open an example and
      make it your own.
    </p>
    <p v-else-if="found.length === 0" class="nothing">None of your levels matches.</p>
    <ul v-if="found.length > 0" class="tiles">
      <FileTile v-for="file in found.slice(0, most)" :key="file.handle" :file>
        <FileMenu :file />
      </FileTile>
    </ul>
    <button v-if="found.length > most" class="more" @click="most += MORE">
      Show more ({{ formatCount(found.length - most) }} left)
    </button>
  </section>
</template>

<style scoped>
.where {
  min-width: 12rem;
  margin-left: 0.4rem;
}

.nothing {
  padding: 1rem;
  border: 1px dashed var(--line-strong);
  border-radius: calc(var(--radius) * 1.6);
  color: var(--text-soft);
  text-align: center;
}

.more {
  align-self: center;
}
</style>
