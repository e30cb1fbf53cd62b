<script setup lang="ts" generic="Entry">
// A card for each entry of one of the level's lists. The slot is its form.
import { useDocument } from '@renderer/state/document'
import type { Token } from '@shared/drawing/token'
import { valueAt, type Path } from '@shared/format/path'
import EntryCard from './EntryCard.vue'

defineProps<{
  list: string
  /** For entries that may have no name of their own. */
  name?: (entry: Entry, index: number) => string
  summary?: (entry: Entry) => string
  /** By name, for entries that are creatures. */
  tokens?: ReadonlyMap<string, Token>
  ordered?: boolean
}>()
const doc = useDocument()
</script>

<template>
  <EntryCard
    v-for="(entry, index) in valueAt(doc.level, [list]) as Entry[]"
    :key="index"
    :path="[list, index]"
    :name="name?.(entry, index) ?? (entry as { name: string }).name"
    :summary="summary?.(entry)"
    :token="tokens?.get((entry as { name: string }).name)"
    :ordered
    duplicable
  >
    <slot :entry :index :path="[list, index]" :at="(...keys: Path) => [list, index, ...keys]" />
  </EntryCard>
</template>
