<script setup lang="ts">
import SectionsInput from '@renderer/features/edit/fields/SectionsInput.vue'
import { LANDMARKS, type Landmark } from '@shared/games/escape/drawing/signs'
import { placeLandmark } from '@shared/games/escape/edits/pieces'
import { useEscape } from '../../document'

const props = defineProps<{ landmark: Landmark; label?: string }>()
const doc = useEscape()
const take = ([to]: string[]) =>
  doc.edit('Move', (level) => placeLandmark(level, props.landmark, to))
</script>

<template>
  <SectionsInput
    :label="label ?? LANDMARKS[landmark].name"
    shape="one"
    :value="[doc.level[landmark] ?? []].flat()"
    :take="take"
  />
</template>
