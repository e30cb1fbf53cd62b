<script setup lang="ts">
import type { Path } from '@shared/format/path'
import type { Landmark } from '@shared/games/escape/drawing/signs'
import { TIPS } from '../stock'
import SpaceField from './SpaceField.vue'

defineProps<{ path: Path }>()
</script>

<template>
  <SpaceField :path />
  <p class="soft">{{ TIPS[path[0] as Landmark] }}</p>
</template>
