<script setup lang="ts">
// The tasks and events that the selection has a part in, and the recipes that would add more.
import { reveal } from '@renderer/features/edit/reveal'
import { useSelection } from '@renderer/features/edit/selection'
import { isEnabled } from '@renderer/state/command'
import { useCommands } from '@renderer/state/commands'
import AddMenu from '@renderer/ui/AddMenu.vue'
import { rulesAbout } from '@shared/games/spaceship47/drawing/causes'
import { RECIPES, type RecipeId } from '@shared/games/spaceship47/edits/recipes/recipes'
import { eventName, eventText, taskText } from '@shared/games/spaceship47/model/words'
import { computed } from 'vue'
import { useSpaceship47 } from '../../document'

const [commands, doc, selection] = [useCommands(), useSpaceship47(), useSelection()]

const rules = computed(() =>
  (selection.only ? rulesAbout(doc.level, selection.only) : []).map(([list, index]) => {
    const [task, event] = [doc.level.tasks[index], doc.level.events[index]]
    return list === 'tasks'
      ? { path: [list, index], name: task.name, text: taskText(task) }
      : { path: [list, index], name: eventName(event, index), text: eventText(event) }
  }),
)
const noteOn = (command: string) => RECIPES[command.replace('recipe-', '') as RecipeId].note
const additions = computed(() =>
  commands
    .named('recipe-')
    .filter(isEnabled)
    .map(({ id, label }) => ({ label, note: noteOn(id), add: () => commands.run(id) })),
)
</script>

<template>
  <button v-for="{ path, name, text } in rules" :key="`${path}`" class="line" @click="reveal(path)">
    <span class="grow">
      <strong>{{ name }}</strong> <span class="soft block">{{ text }}</span>
    </span>
  </button>
  <AddMenu
    v-if="additions.length > 0"
    :label="additions.length > 1 ? 'Add to the mission' : additions[0].label"
    :additions
  />
</template>
