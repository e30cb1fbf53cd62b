<script setup lang="ts">
import type { Path } from '@shared/format/path'
import type { Landmark } from '@shared/games/escape/drawing/signs'
import { computed } from 'vue'
import { TIPS } from '../stock'
import LandmarkField from './LandmarkField.vue'

const props = defineProps<{ path: Path }>()
const landmark = computed(() => props.path[0] as Landmark)
</script>

<template>
  <LandmarkField :landmark="landmark" label="On space" />
  <p class="soft">{{ TIPS[landmark] }}</p>
</template>
