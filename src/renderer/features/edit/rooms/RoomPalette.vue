<script setup lang="ts">
// The tools that share the Room button.
import { useCommands } from '@renderer/state/commands'
import { computed } from 'vue'
import { editing } from '../editing'
import { useEditor } from '../editor'

const NAMES = { room: 'Rectangle', ellipse: 'Ellipse', polygon: 'Polygon', wall: 'Wall' }
const [commands, editor] = [useCommands(), useEditor()]
const tools = computed(() => editing().tools)
</script>

<template>
  <section v-if="editor.toolId in NAMES && tools.room" class="stack tight" aria-label="Palette">
    <h2>Draw a room or a wall</h2>
    <div class="shapes">
      <button
        v-for="(name, id) in NAMES"
        :key="id"
        :title="`${tools[id].label} Tool (${tools[id].key})`"
        :aria-pressed="editor.toolId === id"
        @click="commands.run(`tool-${id}`)"
      >
        <component :is="tools[id].icon" /> {{ name }}
      </button>
    </div>
  </section>
</template>

<style scoped>
section {
  padding-bottom: 0.8rem;
  border-bottom: 1px solid var(--line);
}

.shapes {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(4.2rem, 1fr));
  gap: 0.3rem;
}

button {
  flex-direction: column;
  gap: 0.1rem;
  padding: 0.4rem 0 0.3rem;
  font-size: var(--small);
}
</style>
