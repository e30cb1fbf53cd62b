<script setup lang="ts">
import ChoiceField from '@renderer/features/edit/fields/ChoiceField.vue'
import DirectionField from '@renderer/features/edit/fields/DirectionField.vue'
import TextField from '@renderer/features/edit/fields/TextField.vue'
import type { Path } from '@shared/format/path'
import { computed } from 'vue'
import { useSmuggler } from '../../document'

const props = defineProps<{ path: Path }>()
const doc = useSmuggler()
// Nothing in the game opens a lane, so "closed" is offered only to a file that says it already.
const states = computed(() => ({
  open: 'Open',
  blocked: 'Blocked',
  ...(doc.level.map.links[props.path[2] as number].state === 'closed' && { closed: 'Closed' }),
}))
</script>

<template>
  <ChoiceField :path="[...path, 'state']" label="The way through" :options="states" usual="open" />
  <DirectionField :path />
  <TextField :path="[...path, 'label']" label="Label" placeholder="Such as “old trade road”" />
</template>
