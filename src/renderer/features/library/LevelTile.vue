<script setup lang="ts">
defineProps<{ title: string; note: string }>()
</script>

<template>
  <button class="tile">
    <span class="picture"><slot /></span>
    <span class="caption">
      <strong class="clipped" :title="title">{{ title }}</strong>
      <span class="soft clipped" :title="note">{{ note }}</span>
    </span>
  </button>
</template>

<style scoped>
.tile {
  display: block;
  width: 100%;
  padding: 0;
  overflow: hidden;
  border-radius: calc(var(--radius) * 1.6);
  text-align: left;
}

.tile:hover {
  border-color: var(--accent);
}

.picture {
  position: relative;
  display: block;
  aspect-ratio: 3 / 2;
}

.caption {
  display: grid;
  padding: 0.55rem 0.8rem;
  border-top: 1px solid var(--line);
}
</style>
