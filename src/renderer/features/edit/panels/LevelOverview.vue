<script setup lang="ts">
import { Circle, CircleCheck, Image } from '@lucide/vue'
import { useCommands } from '@renderer/state/commands'
import { useDocument } from '@renderer/state/document'
import CommandButton from '@renderer/ui/CommandButton.vue'
import TextField from '../fields/TextField.vue'
import { canBeFurnished } from '../rooms/room-commands'
import { useSelection } from '../selection'
import LookSwitch from './LookSwitch.vue'

defineProps<{
  steps: { text: string; done: boolean; command: string }[]
  /** Shown once every step is done. */
  next: string
}>()
const [commands, doc] = [useCommands(), useDocument()]

async function adjustBackground() {
  await commands.run('tool-select')
  useSelection().set([{ kind: 'background', id: 0 }])
}
</script>

<template>
  <TextField :path="['title']" label="Title" required />
  <LookSwitch />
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
  <p v-else class="soft">{{ next }}</p>
  <div class="group stack tight">
    <slot />
    <CommandButton
      v-if="canBeFurnished()"
      command="map-furnish"
      label="Furnish every room"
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
