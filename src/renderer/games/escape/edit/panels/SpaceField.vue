<script setup lang="ts">
// The space that the piece or landmark at `path` is on.
import { useEntry } from '@renderer/features/edit/fields/binding'
import SectionsInput from '@renderer/features/edit/fields/SectionsInput.vue'
import type { Path } from '@shared/format/path'
import type { Landmark } from '@shared/games/escape/drawing/signs'
import { movePiece, placeLandmark, type PieceList } from '@shared/games/escape/edits/pieces'
import { computed } from 'vue'
import { useEscape } from '../../document'

const props = defineProps<{ path: Path; label?: string }>()
const doc = useEscape()
const [entry] = useEntry<{ space: string } | string | undefined>(props)
const space = computed(() => (typeof entry.value === 'object' ? entry.value.space : entry.value))

function take([to]: string[]) {
  const [key, index] = props.path
  doc.edit('Move', (level) =>
    typeof index === 'number'
      ? movePiece(level, key as PieceList, index, to)
      : placeLandmark(level, key as Landmark, to),
  )
}
</script>

<template>
  <SectionsInput :label="label ?? 'On space'" shape="one" :value="[space ?? []].flat()" :take />
</template>
