<script setup lang="ts">
import type { Path } from '@shared/format/path'
import ChoiceField from '../fields/ChoiceField.vue'

defineProps<{ path: Path }>()
</script>

<template>
  <ChoiceField
    :path="[...path, 'kind']"
    label="It is"
    :options="{ door: 'A door', window: 'A window' }"
  />
  <p class="soft">
    When targets are suggested, a door blocks sight and a window does not. In play, only a link
    through it counts.
  </p>
</template>
