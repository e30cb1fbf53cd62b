<script setup lang="ts">
import TextField from './TextField.vue'
</script>

<template>
  <TextField
    :path="['briefing']"
    label="Briefing"
    :lines="3"
    placeholder="What to read out before the game begins"
  />
</template>
