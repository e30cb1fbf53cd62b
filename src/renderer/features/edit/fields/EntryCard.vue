<script setup lang="ts">
// An entry of one of the level's lists: a line that unfolds into its form.
import { ChevronDown, ChevronRight } from '@lucide/vue'
import TokenPicture from '@renderer/canvas/TokenPicture.vue'
import type { Token } from '@shared/drawing/token'
import type { Path } from '@shared/format/path'
import { computed, useTemplateRef, watchPostEffect } from 'vue'
import { usePanel } from '../panel'
import EntryButtons from './EntryButtons.vue'

const props = defineProps<{
  path: Path
  name: string
  summary?: string
  token?: Token
  ordered?: boolean
  duplicable?: boolean
}>()
const panel = usePanel()
const isOpen = computed(() => panel.isUnfolded(props.path))
const card = useTemplateRef('card')

watchPostEffect(() => isOpen.value && card.value?.scrollIntoView({ block: 'nearest' }))
</script>

<template>
  <section ref="card" class="card boxed" :class="{ open: isOpen }" :aria-label="name">
    <div class="row head">
      <button
        class="quiet line"
        :aria-expanded="isOpen"
        @click="panel.unfold(isOpen ? undefined : path)"
      >
        <component :is="isOpen ? ChevronDown : ChevronRight" />
        <TokenPicture v-if="token?.portrait && !isOpen" :token />
        <span class="grow">
          <strong>{{ name }}</strong>
          <span v-if="summary && !isOpen" class="soft block">{{ summary }}</span>
        </span>
      </button>
      <EntryButtons v-if="isOpen" :path :name :ordered :duplicable />
    </div>
    <div v-if="isOpen" class="stack form" data-form><slot /></div>
  </section>
</template>

<style scoped>
.card {
  scroll-margin: 0.5rem;
}

.open {
  border-color: var(--line-strong);
}

.open .head {
  padding-right: 0.3rem;
}

.head .line {
  --token: 2.3rem;
  padding: 0.4rem;
}

.form {
  padding: 0.1rem 0.65rem 0.7rem;
}
</style>
