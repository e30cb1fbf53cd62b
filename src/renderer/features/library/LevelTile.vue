<script setup lang="ts">
defineProps<{ title: string; note: string }>()
</script>

<template>
  <button class="tile">
    <span class="picture"><slot /></span>
    <span class="caption">
      <strong class="clipped" :title>{{ title }}</strong>
      <span class="soft clipped" :title="note">{{ note }}</span>
    </span>
  </button>
</template>

<style scoped>
.tile {
  border-radius: calc(var(--radius) * 1.6);
}

.picture {
  position: relative;
  display: block;
  aspect-ratio: 3 / 2;
}

.caption {
  padding: 0.55rem 0.8rem;
}
</style>
