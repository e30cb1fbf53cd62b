<script setup lang="ts">
import OverlayBar from '@renderer/features/edit/panels/OverlayBar.vue'
import { OVERLAYS, useOverlays } from './overlays'

const overlays = useOverlays()
const THREAT = 'Enemies in reach: damage to expect in a round'
</script>

<template>
  <OverlayBar :overlays="OVERLAYS" :note="overlays.on.threat ? THREAT : undefined" />
</template>
