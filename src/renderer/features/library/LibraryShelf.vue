<script setup lang="ts">
import { FolderCog, FolderSearch } from '@lucide/vue'
import { counted, formatCount, quoted } from '@shared/base/text'
import { matches } from '@shared/host/library'
import { useEventListener, useTimeoutPoll } from '@vueuse/core'
import { computed, ref, watch } from 'vue'
import FileMenu from './FileMenu.vue'
import FileTile from './FileTile.vue'
import { useLibrary } from './library'

const FIRST = 10
const MORE = 60

const props = defineProps<{ search: string }>()
const library = useLibrary()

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
  if (!library.listing) return 'Looking in your levels folder…'
  const folder = `the folder ${quoted(library.listing.folder)}`
  if (all.value.length === 0) return `What you save in ${folder} will be here.`
  const total = counted(all.value.length, 'file')
  return `${props.search.trim() && `${formatCount(found.value.length)} of `}${total} in ${folder}`
})
</script>

<template>
  <section class="stack" aria-label="Your levels">
    <div class="row wrap">
      <div class="row wrap shelf-heading where">
        <h2>Your levels</h2>
        <p class="soft clipped" role="status">{{ where }}</p>
      </div>
      <button class="quiet" @click="library.show()"><FolderSearch /> Show the folder</button>
      <button class="quiet" @click="library.choose"><FolderCog /> Change folder…</button>
    </div>
    <p v-if="library.listing?.failure" class="danger" role="alert">
      {{ library.listing.failure }}
    </p>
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
  flex: auto;
}

.more {
  align-self: center;
}
</style>
