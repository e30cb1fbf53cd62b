<script setup lang="ts">
// A button that shows only an icon, with its label as a tip. Without an icon it is a cross, which needs none.
import { X } from '@lucide/vue'
import type { Component } from 'vue'

defineProps<{ label: string; icon?: Component }>()
</script>

<template>
  <button class="quiet icon" :aria-label="label" :title="icon && label">
    <component :is="icon ?? X" />
  </button>
</template>
