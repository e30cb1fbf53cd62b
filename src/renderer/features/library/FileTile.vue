<script setup lang="ts">
// A file of the designer's own. It is read only once it is in view.
import { FileWarning, ListOrdered } from '@lucide/vue'
import LevelThumbnail from '@renderer/canvas/LevelThumbnail.vue'
import { useHost, useRulesets } from '@renderer/state/provided'
import { counted } from '@shared/base/text'
import { readLevelOrCampaign } from '@shared/campaign/campaign-file'
import { FileError, unlessFileError } from '@shared/format/file-error'
import type { ChosenFile } from '@shared/host/files'
import { reasonWithLine, stemOf, type LibraryFile } from '@shared/host/library'
import { useElementVisibility } from '@vueuse/core'
import { computed, shallowRef, useTemplateRef, watch } from 'vue'
import LevelTile from './LevelTile.vue'
import { useOpening } from './opening'

const props = defineProps<{ file: ChosenFile & Partial<LibraryFile> }>()
const [host, opening] = [useHost(), useOpening()]
const isInView = useElementVisibility(useTemplateRef('item'))
const read = shallowRef<ReturnType<typeof readLevelOrCampaign> | FileError>()
let readAt: string | undefined

watch([isInView, () => `${props.file.stamp} ${props.file.failure}`], async ([isShown, stamp]) => {
  if (!isShown || stamp === readAt || props.file.failure) return
  readAt = stamp
  const { handle, name } = props.file
  const result = await host
    .read(handle)
    .then(({ bytes }) => readLevelOrCampaign(useRulesets(), bytes, name))
    .catch(unlessFileError)
  if (stamp === readAt) read.value = result
})

const failure = computed(
  () => props.file.failure ?? (read.value instanceof FileError && reasonWithLine(read.value)),
)
</script>

<template>
  <li ref="item" class="file">
    <LevelTile
      :title="file.title?.trim() || stemOf(file.name)"
      :note="file.place ?? file.name"
      @click="opening.reopen(file)"
    >
      <span v-if="failure" class="instead" :title="failure">
        <strong class="row danger"><FileWarning /> Cannot be opened</strong>
        <span class="reason">{{ failure }}</span>
      </span>
      <LevelThumbnail v-else-if="read && 'level' in read" :level="read.level" />
      <span v-else-if="read && 'campaign' in read" class="instead campaign">
        <ListOrdered />
        Campaign of {{ counted(read.campaign.levels.length, 'level') }}
      </span>
    </LevelTile>
    <slot />
  </li>
</template>

<style scoped>
.file {
  position: relative;
  min-width: 0;
}

.file:has(> :nth-child(2)) :deep(.caption) {
  padding-right: 2.6rem;
}

.instead {
  position: absolute;
  inset: 0;
  display: grid;
  place-content: center;
  justify-items: center;
  gap: 0.4rem;
  padding: 0.8rem;
  text-align: center;
}

.reason {
  display: -webkit-box;
  overflow: hidden;
  font-size: var(--small);
  overflow-wrap: anywhere;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 4;
}

.campaign {
  background: var(--accent-soft);
  color: var(--accent);
  font-weight: 700;
}

.campaign .lucide {
  width: 2.6rem;
  height: 2.6rem;
}
</style>
