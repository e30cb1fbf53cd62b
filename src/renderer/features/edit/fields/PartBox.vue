<script setup lang="ts">
// An entry within an entry: an attack, a tactic or an effect.
import { capitalised } from '@shared/base/text'
import type { Path } from '@shared/format/path'
import EntryButtons from './EntryButtons.vue'

defineProps<{ path: Path; name: string }>()
</script>

<template>
  <div class="part stack tight" role="group" :aria-label="capitalised(name)">
    <div class="row">
      <h4 class="grow">{{ capitalised(name) }}</h4>
      <EntryButtons :path :name ordered />
    </div>
    <slot />
  </div>
</template>

<style scoped>
.part {
  padding: 0.25rem 0.5rem 0.55rem;
  border-radius: var(--radius);
  background: var(--surface-sunk);
  box-shadow: inset 0 0 0 1px var(--line);
}
</style>
