<script setup lang="ts">
import { Plus } from '@lucide/vue'
import LevelThumbnail from '@renderer/canvas/LevelThumbnail.vue'
import { useFiles } from '@renderer/persistence/files'
import LevelTile from './LevelTile.vue'
import { templates } from './templates'

const emit = defineEmits<{ chosen: [] }>()
const files = useFiles()
const all = templates()

function start({ level }: (typeof all)[number]) {
  emit('chosen')
  return files.start(level)
}
</script>

<template>
  <ul class="tiles">
    <li v-for="template in all" :key="template.name">
      <LevelTile :title="template.name" :note="template.summary" @click="start(template)">
        <LevelThumbnail v-if="template.level.map.sections.length > 0" :level="template.level" />
        <span v-else class="empty"><Plus /></span>
      </LevelTile>
    </li>
  </ul>
</template>

<style scoped>
/* Squared paper. */
.empty {
  position: absolute;
  inset: 0;
  display: grid;
  place-content: center;
  background:
    linear-gradient(var(--line) 1px, transparent 0) center / 1.2rem 1.2rem,
    linear-gradient(90deg, var(--line) 1px, transparent 0) center / 1.2rem 1.2rem,
    var(--map-paper);
}

.empty .lucide {
  width: 3.2rem;
  height: 3.2rem;
  padding: 0.6rem;
  border-radius: 50%;
  background: var(--accent);
  color: var(--on-accent);
}
</style>
