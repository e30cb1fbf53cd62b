<script setup lang="ts">
// The recent files that the levels folder does not show already.
import { useHost } from '@renderer/state/provided'
import { readJson } from '@shared/format/json'
import type { ChosenFile } from '@shared/host/files'
import { matches, wordsOf } from '@shared/host/library'
import { computedAsync } from '@vueuse/core'
import { computed } from 'vue'
import FileTile from './FileTile.vue'
import { useLibrary } from './library'

const props = defineProps<{ search: string }>()
const [host, library] = [useHost(), useLibrary()]

/** The tile says why, if it cannot be read. */
async function described(file: ChosenFile) {
  const json = await host
    .read(file.handle)
    .then(({ bytes }) => readJson(bytes, file.name))
    .catch(() => undefined)
  return { ...file, ...wordsOf(json?.value) }
}

const elsewhere = computedAsync(async () => {
  if (!library.listing || library.listing.hasMore) return []
  const listed = new Set(library.listing.files.map(({ handle }) => handle))
  const others = (await host.recent()).filter(({ handle }) => !listed.has(handle))
  return Promise.all(others.map(described))
}, [])
const found = computed(() =>
  elsewhere.value.filter((it) => matches(props.search, it.title, it.name, it.briefing)),
)
</script>

<template>
  <section v-if="found.length > 0" class="stack">
    <h2>Recent, from other folders</h2>
    <ul class="tiles">
      <FileTile v-for="file in found" :key="file.handle" :file />
    </ul>
  </section>
</template>
