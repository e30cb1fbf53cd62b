<script setup lang="ts">
// The space that the piece at `path` is on.
import SectionsInput from '@renderer/features/edit/fields/SectionsInput.vue'
import type { Path } from '@shared/format/path'
import { movePiece, type PieceList } from '@shared/games/escape/edits/pieces'
import { computed } from 'vue'
import { useEscape } from '../../document'

const props = defineProps<{ path: Path }>()
const doc = useEscape()
const place = computed(() => props.path as [PieceList, number])
const space = computed(() => doc.level[place.value[0]][place.value[1]].space)
const take = ([to]: string[]) => doc.edit('Move', (level) => movePiece(level, ...place.value, to))
</script>

<template>
  <SectionsInput label="On space" shape="one" :value="[space]" :take="take" />
</template>
