<script setup lang="ts">
import { Circle, CircleCheck } from '@lucide/vue'
import { computed } from 'vue'
import { useCommands } from '../../shell/commands'
import { useDocument } from '../../shell/document'
import TextField from '../fields/TextField.vue'

const [commands, doc] = [useCommands(), useDocument()]

const steps = computed(() => {
  const { map, start, enemies } = doc.level
  return [
    { text: 'Add sections', command: 'tool-section', done: map.sections.length > 1 },
    { text: 'Link them', command: 'tool-link', done: map.links.length > 0 },
    { text: 'Mark where the Heroes start', command: 'tool-start', done: start.length > 0 },
    { text: 'Place enemies', command: 'tool-enemy', done: enemies.length > 0 },
  ]
})
</script>

<template>
  <TextField :path="['title']" label="Title" required />
  <section v-if="steps.some(({ done }) => !done)" class="group stack tight">
    <h2>First steps</h2>
    <ol>
      <li v-for="{ text, command, done } in steps" :key="text">
        <button class="quiet line" @click="commands.run(command)">
          <CircleCheck v-if="done" class="good" aria-label="Done:" />
          <Circle v-else />
          {{ text }}
        </button>
      </li>
    </ol>
  </section>
  <p v-else class="soft">Click a section, a link or an enemy to change it.</p>
</template>
