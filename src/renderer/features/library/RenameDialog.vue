<script setup lang="ts">
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import { FileError } from '@shared/format/file-error'
import { fileNameFor } from '@shared/host/files'
import { stemOf, type LibraryFile } from '@shared/host/library'
import { computed, ref } from 'vue'
import { useLibrary } from './library'

const { file } = defineProps<{ file: LibraryFile }>()
const emit = defineEmits<{ close: [] }>()
const library = useLibrary()
const title = ref(file.title)
const typedStem = ref<string>()
const failure = ref('')
const isBusy = ref(false)

const isRetitled = computed(() => title.value !== file.title && title.value.trim() !== '')
/** It follows the title until it is typed in. */
const stem = computed({
  get: () =>
    typedStem.value ?? stemOf(isRetitled.value ? fileNameFor(title.value, 'level') : file.name),
  set: (text) => (typedStem.value = text),
})
const isReady = computed(() => stem.value.trim() !== '' && !isBusy.value)

async function submit() {
  isBusy.value = true
  try {
    const wanted = title.value.trim()
    await library.rename(file, stemOf(stem.value), isRetitled.value ? wanted : undefined)
    emit('close')
  } catch (error) {
    if (!(error instanceof FileError)) throw error
    failure.value = `Not renamed. ${error.message}`
  } finally {
    isBusy.value = false
  }
}

const selectAll = ({ target }: FocusEvent) => (target as HTMLInputElement).select()
</script>

<template>
  <ModalDialog :title="`Rename the ${file.kind}`" @close="emit('close')">
    <form class="stack" @submit.prevent="submit" @input="failure = ''">
      <label v-if="!file.failure" class="field">
        <span class="field-label">Title</span>
        <input v-model="title" @focus="selectAll" />
      </label>
      <label class="field">
        <span class="field-label">File name</span>
        <input v-model="stem" @focus="selectAll" />
      </label>
      <p v-if="file.kind === 'level'" class="soft">
        Campaigns in your levels folder follow the new name.
      </p>
      <p v-if="failure" class="danger" role="alert">{{ failure }}</p>
      <div class="row">
        <button class="primary" :disabled="!isReady">Rename</button>
        <button type="button" @click="emit('close')">Cancel</button>
      </div>
    </form>
  </ModalDialog>
</template>
