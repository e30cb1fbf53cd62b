<script setup lang="ts">
defineProps<{ title: string; note: string }>()
</script>

<template>
  <button class="tile">
    <span class="picture"><slot /></span>
    <span class="caption">
      <strong class="clipped" :title>{{ title }}</strong>
      <span class="soft note" :title="note">{{ note }}</span>
    </span>
  </button>
</template>

<style scoped>
.tile {
  display: grid;
  grid-template: auto 1fr / minmax(0, 1fr);
  align-items: start;
  gap: 0;
  height: 100%;
  border-radius: calc(var(--radius) * 1.6);
}

/* Even after a click, so that it is plain which one Enter would take in a dialog. */
.tile:focus {
  outline: 2px solid var(--accent);
  outline-offset: 1px;
}

.picture {
  position: relative;
  display: block;
  aspect-ratio: 3 / 2;
}

.caption {
  padding: 0.55rem 0.8rem;
}

.note {
  display: -webkit-box;
  overflow: hidden;
  overflow-wrap: anywhere;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}

@container window (width < 52rem) {
  .note {
    -webkit-line-clamp: 3;
  }
}
</style>
