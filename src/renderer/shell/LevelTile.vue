<script setup lang="ts">
import type { Level } from '@shared/rulesets/spaceship47/schema'
import { counted } from '@shared/text'
import LevelThumbnail from './LevelThumbnail.vue'

defineProps<{ level: Level; file?: string }>()
</script>

<template>
  <button class="tile">
    <LevelThumbnail :level="level" />
    <span class="caption">
      <strong class="clipped">{{ level.title || 'Untitled level' }}</strong>
      <span class="soft clipped">
        {{
          file ??
          `${counted(level.map.sections.length, 'section')}, ${counted(level.enemies.length, 'enemy', 'enemies')}`
        }}
      </span>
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

.caption {
  display: grid;
  padding: 0.55rem 0.8rem;
  border-top: 1px solid var(--line);
}
</style>
