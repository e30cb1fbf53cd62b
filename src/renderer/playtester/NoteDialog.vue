<script setup lang="ts">
// The note is kept as it is typed, so no way of closing this loses it.
import { usePlay } from '@renderer/features/play/play'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import { ref, watch } from 'vue'

const emit = defineEmits<{ close: [] }>()
const play = usePlay()
const text = ref(play.note ?? '')

watch(text, () => (play.note = text.value.trim() || undefined))
</script>

<template>
  <ModalDialog title="A note for the designer" @close="emit('close')">
    <label class="field">
      <span class="field-label"
        >What is on your mind? It is kept with this moment of the game.</span
      >
      <textarea v-model="text" rows="6" spellcheck="false" />
    </label>
    <button class="primary" @click="emit('close')">Done</button>
  </ModalDialog>
</template>
