<script setup lang="ts">
import { computed } from 'vue'
import { isEnabled } from './command'
import { useCommands } from './commands'
import { keysText } from './keys'

const props = defineProps<{ command: string; iconOnly?: boolean; label?: string; tip?: string }>()
const commands = useCommands()
const row = computed(() => commands.named(props.command)[0])
const name = computed(() => props.label ?? row.value.label)
const title = computed(() => {
  const keys = row.value.keys?.[0]
  return `${props.tip ?? row.value.label}${keys ? ` (${keysText(keys)})` : ''}`
})
</script>

<template>
  <button
    :class="{ icon: iconOnly, quiet: iconOnly }"
    :title="title"
    :aria-label="iconOnly ? name : undefined"
    :aria-pressed="row.checked?.()"
    :disabled="!isEnabled(row)"
    @click="commands.run(command)"
  >
    <component :is="row.icon" v-if="row.icon" />
    <span v-if="!iconOnly">{{ name }}</span>
  </button>
</template>
