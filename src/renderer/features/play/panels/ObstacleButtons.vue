<script setup lang="ts">
// The first few things that stop play, each leading to its place in the level.
import { CircleAlert } from '@lucide/vue'
import type { Path } from '@shared/format/path'

const MOST_SHOWN = 8

defineProps<{ obstacles: readonly { message: string; path: Path }[] }>()
defineEmits<{ show: [path: Path] }>()
</script>

<template>
  <button
    v-for="({ message, path }, index) in obstacles.slice(0, MOST_SHOWN)"
    :key="index"
    class="line"
    @click="$emit('show', path)"
  >
    <CircleAlert class="danger" /><span class="grow">{{ message }}</span>
  </button>
</template>
