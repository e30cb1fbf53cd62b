<script setup lang="ts">
import { onBeforeUnmount, onMounted, useId, useTemplateRef } from 'vue'

defineProps<{ title: string; width?: string }>()
const emit = defineEmits<{ close: [] }>()
const dialog = useTemplateRef('dialog')
const heading = useId()

onMounted(() => dialog.value?.showModal())
// Closing, rather than just removing it, hands the focus back.
onBeforeUnmount(() => dialog.value?.close())
</script>

<template>
  <dialog
    ref="dialog"
    class="floating stack"
    :style="{ width }"
    :aria-labelledby="heading"
    @cancel.prevent="emit('close')"
  >
    <h2 :id="heading">{{ title }}</h2>
    <slot />
  </dialog>
</template>

<style scoped>
dialog {
  width: 30rem;
  max-width: 94vw;
  max-height: 90vh;
  margin: auto;
  padding: 1.2rem;
  color: inherit;
}

dialog::backdrop {
  background: rgb(10 14 22 / 50%);
}

@container window (width < 52rem) {
  dialog {
    max-width: calc(100vw - 0.5rem);
    max-height: calc(100vh - 0.5rem);
    padding: var(--inset);
  }
}
</style>
