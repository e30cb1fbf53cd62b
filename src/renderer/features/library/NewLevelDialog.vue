<script setup lang="ts">
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import TemplateShelf from './TemplateShelf.vue'

const emit = defineEmits<{ close: [] }>()
</script>

<template>
  <ModalDialog title="New level" width="68rem" @close="emit('close')">
    <TemplateShelf @chosen="emit('close')" />
    <button class="close" @click="emit('close')">Cancel</button>
  </ModalDialog>
</template>
