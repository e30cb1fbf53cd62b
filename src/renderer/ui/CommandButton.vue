<script setup lang="ts">
import { isEnabled, type Command } from '@renderer/state/command'
import { useCommands } from '@renderer/state/commands'
import { keysText } from '@renderer/state/keys'
import { computed } from 'vue'

const PRESSED_REPEATEDLY = ['undo', 'redo', 'zoom-in', 'zoom-out']

const props = defineProps<{ command: string; iconOnly?: boolean; label?: string; tip?: string }>()
const commands = useCommands()
// Another ruleset's level takes the command away just before the button goes.
const row = computed<Command>((last) => commands.named(props.command).at(0) ?? last!)
const name = computed(() => props.label ?? row.value.label)
const title = computed(() => {
  const keys = row.value.keys?.[0]
  return `${props.tip ?? row.value.label}${keys ? ` (${keysText(keys)})` : ''}`
})
</script>

<template>
  <button
    :class="{ icon: iconOnly, quiet: iconOnly }"
    :title
    :aria-label="iconOnly ? name : undefined"
    :aria-pressed="row.checked?.()"
    :disabled="!isEnabled(row)"
    :data-repeats="PRESSED_REPEATEDLY.includes(command) || undefined"
    @click="commands.run(command)"
  >
    <component :is="row.icon" v-if="row.icon" />
    <span v-if="!iconOnly">{{ name }}</span>
  </button>
</template>
