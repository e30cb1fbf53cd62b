<script setup lang="ts">
// A planet, chosen by name. With `none`, which says what that means, it may be left out.
import ChoiceField from '@renderer/features/edit/fields/ChoiceField.vue'
import { valueAt, type Path } from '@shared/format/path'
import { systemName } from '@shared/games/smuggler/model/words'
import { computed } from 'vue'
import { useSmuggler } from '../../document'

const props = defineProps<{ path: Path; label: string; none?: string }>()
const doc = useSmuggler()
const options = computed(() => [
  ...(props.none ? [['', props.none] as const] : []),
  ...doc.level.map.sections
    .filter(({ id, hazard }) => !hazard || id === valueAt(doc.level, props.path))
    .map((it) => [it.id, systemName(it)] as const),
])
</script>

<template>
  <ChoiceField :path :label :options :usual="none && ''" />
</template>
