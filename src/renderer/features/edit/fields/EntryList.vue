<script setup lang="ts" generic="Entry extends { name: string }">
// A card for each entry of one of the level's lists. The slot is its form.
import { useDocument } from '@renderer/state/document'
import { valueAt, type Path } from '@shared/format/path'
import EntryCard from './EntryCard.vue'

defineProps<{ list: string; summary: (entry: Entry) => string; ordered?: boolean }>()
const doc = useDocument()
</script>

<template>
  <EntryCard
    v-for="(entry, index) in valueAt(doc.level, [list]) as Entry[]"
    :key="index"
    :path="[list, index]"
    :name="entry.name"
    :summary="summary(entry)"
    :ordered
  >
    <slot :entry :path="[list, index]" :at="(...keys: Path) => [list, index, ...keys]" />
  </EntryCard>
</template>
