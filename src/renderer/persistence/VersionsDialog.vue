<script setup lang="ts">
import LevelThumbnail from '@renderer/canvas/LevelThumbnail.vue'
import { useNotices } from '@renderer/state/notices'
import { useHost } from '@renderer/state/provided'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import { counted } from '@shared/base/text'
import { FileError, unlessFileError } from '@shared/format/file-error'
import type { ChosenFile } from '@shared/host/files'
import { VERSION_LIMITS, type Version } from '@shared/host/persistence'
import { onMounted, shallowRef } from 'vue'
import { useFiles } from './files'
import { whenText } from './when'

const props = defineProps<{ file: ChosenFile }>()
const emit = defineEmits<{ close: [] }>()
const host = useHost()
const [{ savable }, notices] = [useFiles().saver, useNotices()]
const versions = shallowRef<(Version & { level: ReturnType<typeof savable.content> })[]>([])
const isLoaded = shallowRef(false)

async function read({ id }: Version, form: 'whole' | 'preview') {
  const { handle, name } = props.file
  return savable.read(await host.readVersion(handle, id, form), name).content
}

onMounted(async () => {
  for (const version of await host.versions(props.file.handle)) {
    // Another program may have left something there that was no level.
    const level = await read(version, 'preview').catch(unlessFileError)
    if (!(level instanceof FileError)) versions.value = [...versions.value, { ...version, level }]
  }
  isLoaded.value = true
})

async function restore(version: Version) {
  emit('close')
  const opened = savable.opened()
  const level = await read(version, 'whole')
  if (savable.opened() !== opened) return
  savable.replace('Restore an earlier version', level)
  notices.tell('The earlier version is back. Save to keep it, or undo to return to what you had.')
}
</script>

<template>
  <ModalDialog :title="`Earlier versions of ${file.name}`" width="52rem" @close="emit('close')">
    <p v-if="isLoaded && versions.length === 0">
      There are none yet. A version is kept each time you save, up to the last
      {{ VERSION_LIMITS.perFile }}.
    </p>
    <p v-else>Choose one to bring it back. The file does not change until you save.</p>
    <ul v-if="versions.length > 0" class="tiles">
      <li v-for="version in versions" :key="version.id">
        <button class="tile" @click="restore(version)">
          <LevelThumbnail :level="version.level" />
          <span class="caption">
            <strong>{{ whenText(version.time, { seconds: true }) }}</strong>
            <span class="clipped">{{ version.level.title || 'Untitled level' }}</span>
            <span class="soft clipped">
              {{ counted(version.level.map.sections.length, 'section') }}
              <template v-if="version.isCurrent">· In the file now</template>
            </span>
          </span>
        </button>
      </li>
    </ul>
    <div class="row"><button @click="emit('close')">Close</button></div>
  </ModalDialog>
</template>

<style scoped>
ul {
  gap: 0.8rem;
  padding: 3px;
  overflow-y: auto;
}

.caption {
  padding: 0.5rem 0.7rem;
}
</style>
