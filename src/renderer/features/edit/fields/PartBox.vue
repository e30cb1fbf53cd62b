<script setup lang="ts">
// An entry within an entry: an attack, a tactic or an effect. With a `sentence`, it folds to that.
import { ChevronDown, ChevronRight } from '@lucide/vue'
import { capitalised } from '@shared/base/text'
import type { Path } from '@shared/format/path'
import { computed } from 'vue'
import { usePanel } from '../panel'
import EntryButtons from './EntryButtons.vue'

const props = defineProps<{ path: Path; name: string; sentence?: string }>()
const panel = usePanel()
const isOpen = computed(() => !props.sentence || panel.isUnfolded(props.path))
</script>

<template>
  <div
    class="part stack tight"
    :class="{ open: isOpen }"
    role="group"
    :aria-label="capitalised(name)"
    :data-path="path"
  >
    <div class="row head">
      <button
        v-if="sentence"
        class="quiet line"
        :aria-expanded="isOpen"
        @click="panel.unfold(isOpen ? path.slice(0, -1) : path)"
      >
        <component :is="isOpen ? ChevronDown : ChevronRight" />
        <strong v-if="isOpen" class="grow">{{ capitalised(name) }}</strong>
        <span v-else class="grow">{{ capitalised(sentence) }}</span>
      </button>
      <h4 v-else class="grow">{{ capitalised(name) }}</h4>
      <EntryButtons v-if="isOpen" :path :name ordered duplicable />
    </div>
    <slot v-if="isOpen" />
  </div>
</template>

<style scoped>
.part {
  border-radius: var(--radius);
  background: var(--surface-sunk);
  box-shadow: inset 0 0 0 1px var(--line);
}

.open {
  padding: 0.25rem 0.5rem 0.55rem;
}

.head {
  gap: 0;
}

.head > .line {
  gap: 0.2rem;
  padding-inline: 0.2rem;
}

.open > .head > .line {
  margin-left: -0.3rem;
  padding-left: 0;
}
</style>
