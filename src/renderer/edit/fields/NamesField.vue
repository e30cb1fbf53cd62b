<script setup lang="ts">
// A list of names, as boxes to tick.
import { toggled } from '@shared/level/edits'
import type { Path } from '@shared/level/path'
import { unique } from '@shared/text'
import { useBinding } from './binding'
import CheckInput from './CheckInput.vue'

const props = defineProps<{ path: Path; label: string; names: readonly string[] }>()
const value = useBinding<string[]>(props)
</script>

<template>
  <fieldset>
    <legend class="field-label">{{ label }}</legend>
    <div class="names">
      <CheckInput
        v-for="name in unique([...names, ...(value ?? [])])"
        :key="name"
        :label="names.includes(name) ? name : `${name} (missing)`"
        :value="value?.includes(name) ?? false"
        @choose="value = toggled(value, name)"
      />
    </div>
    <p v-if="names.length === 0" class="soft">The level has none yet.</p>
  </fieldset>
</template>

<style scoped>
.names {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(8rem, 1fr));
  gap: 0.1rem 0.5rem;
  margin-top: 0.2rem;
}
</style>
