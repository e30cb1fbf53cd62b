<script setup lang="ts">
import { placeLandmark } from '@shared/rulesets/escape/edits/pieces'
import { LANDMARKS, type Landmark } from '@shared/rulesets/escape/signs'
import SectionsInput from '../../../../edit/fields/SectionsInput.vue'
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
