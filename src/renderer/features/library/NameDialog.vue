<script setup lang="ts">
// Renames a file, or with none, names a new level.
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import { FileError } from '@shared/format/file-error'
import { fileNameFor } from '@shared/host/files'
import { stemOf, type LibraryFile } from '@shared/host/library'
import { computed, ref } from 'vue'
import { useLibrary } from './library'

const { file } = defineProps<{ file?: LibraryFile }>()
const emit = defineEmits<{ close: [] }>()
const library = useLibrary()
const title = ref(file?.title ?? '')
const typedStem = ref<string>()
const failure = ref('')
const isBusy = ref(false)

const isRetitled = computed(() => title.value !== file?.title && title.value.trim() !== '')
/** It follows the title until it is typed in. */
const stem = computed({
  get: () =>
    typedStem.value ??
    stemOf(file && !isRetitled.value ? file.name : fileNameFor(title.value, 'level')),
  set: (text) => (typedStem.value = text),
})
const isReady = computed(() => (file ? stem : title).value.trim() !== '' && !isBusy.value)

async function submit() {
  isBusy.value = true
  try {
    const wanted = title.value.trim()
    if (!file) await library.create(wanted)
    else await library.rename(file, stemOf(stem.value), isRetitled.value ? wanted : undefined)
    emit('close')
  } catch (error) {
    if (!(error instanceof FileError)) throw error
    failure.value = `${file ? 'Not renamed' : 'Not added'}. ${error.message}`
  } finally {
    isBusy.value = false
  }
}

const selectAll = ({ target }: FocusEvent) => (target as HTMLInputElement).select()
</script>

<template>
  <ModalDialog :title="file ? `Rename the ${file.kind}` : 'Add a level'" @close="emit('close')">
    <form class="stack" @submit.prevent="submit" @input="failure = ''">
      <label v-if="!file?.failure" class="field">
        <span class="field-label">Title</span>
        <input v-model="title" @focus="selectAll" />
      </label>
      <label v-if="file" class="field">
        <span class="field-label">File name</span>
        <input v-model="stem" @focus="selectAll" />
      </label>
      <p v-if="!file" class="soft">It is saved in your levels folder, and opens ready to draw.</p>
      <p v-else-if="file.kind === 'level'" class="soft">
        Campaigns in your levels folder follow the new name.
      </p>
      <p v-if="failure" class="danger" role="alert">{{ failure }}</p>
      <div class="row">
        <button class="primary" :disabled="!isReady">{{ file ? 'Rename' : 'Add' }}</button>
        <button type="button" @click="emit('close')">Cancel</button>
      </div>
    </form>
  </ModalDialog>
</template>
