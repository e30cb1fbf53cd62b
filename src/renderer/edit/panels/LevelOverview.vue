<script setup lang="ts">
import { Circle, CircleCheck, Image } from '@lucide/vue'
import { computed } from 'vue'
import CommandButton from '../../shell/CommandButton.vue'
import { useCommands } from '../../shell/commands'
import { useDocument } from '../../shell/document'
import TextField from '../fields/TextField.vue'
import { useSelection } from '../selection'

const [commands, doc] = [useCommands(), useDocument()]

async function adjustBackground() {
  await commands.run('tool-select')
  useSelection().set([{ kind: 'background', id: 0 }])
}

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
  <div class="group stack tight">
    <CommandButton
      command="suggest-targets"
      label="Suggest targets from the walls"
      class="quiet line"
    />
    <CommandButton command="reletter" label="Reletter in reading order" class="quiet line" />
    <button v-if="doc.level.map.background" class="quiet line" @click="adjustBackground">
      <Image /> Move, scale or fade the background
    </button>
    <CommandButton
      v-else
      command="background"
      label="Add a picture to trace over…"
      class="quiet line"
    />
    <CommandButton command="shortcuts" label="Keyboard shortcuts" class="quiet line" />
  </div>
</template>
