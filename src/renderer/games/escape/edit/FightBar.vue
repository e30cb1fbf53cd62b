<script setup lang="ts">
import OverlayBar from '@renderer/features/edit/panels/OverlayBar.vue'
import { useFights } from './fights'

const fights = useFights()
</script>

<template>
  <OverlayBar :overlays="{ fights: { label: 'Where fights start' } }" :note="fights.note" />
</template>
