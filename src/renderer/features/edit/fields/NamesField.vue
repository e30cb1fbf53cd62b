<script setup lang="ts">
// A list of names, as boxes to tick.
import CheckList from '@renderer/ui/CheckList.vue'
import { unique } from '@shared/base/lists'
import { toggled } from '@shared/format/edits'
import type { Path } from '@shared/format/path'
import { computed } from 'vue'
import { useBinding } from './binding'

const props = defineProps<{ path: Path; label: string; names: readonly string[] }>()
const value = useBinding<string[]>(props)
const items = computed(() => unique([...props.names, ...(value.value ?? [])]))
const describe = (name: string) => ({
  label: props.names.includes(name) ? name : `${name} (missing)`,
})
</script>

<template>
  <fieldset :data-path="path">
    <legend class="field-label">{{ label }}</legend>
    <div class="names">
      <CheckList :items :ticked="value" :describe @toggle="value = toggled(value, $event)" />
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
