<script setup lang="ts">
import { FolderOpen, Plus, RotateCcw } from '@lucide/vue'
import { usePrint } from '@renderer/features/print/print'
import PrintMode from '@renderer/features/print/PrintMode.vue'
import { useCampaign } from '@renderer/state/campaign'
import { useHost } from '@renderer/state/provided'
import CommandButton from '@renderer/ui/CommandButton.vue'
import NoticeArea from '@renderer/ui/NoticeArea.vue'
import StoryText from '@renderer/ui/StoryText.vue'
import TextInput from '@renderer/ui/TextInput.vue'
import { LIMITS } from '@shared/base/limits'
import { capitalised } from '@shared/base/text'
import { winKeys } from '@shared/campaign/progress'
import { MARKDOWN_HINT } from '@shared/drawing/text/markdown'
import { setField } from '@shared/format/edits'
import { computed, watch } from 'vue'
import CampaignLevel from './CampaignLevel.vue'
import { levelList } from './level-list'
import { useProgress } from './progress'

const host = useHost()
const [campaign, list, progress] = [useCampaign(), levelList(), useProgress()]
const print = usePrint()
const keys = computed(() => winKeys(campaign.content.levels))
const heading = computed(() => `${capitalised(campaign.levelWord)}s`)
const won = computed(() => progress.standings.filter((it) => it === 'won').length)
const state = computed(() => {
  if (campaign.origin.bundled) return 'An example'
  if (campaign.isUnsaved) return 'Unsaved changes'
  return campaign.origin.file?.name ?? 'Not saved to a file yet'
})

const set = (field: string, text?: string) =>
  campaign.edit(setField(campaign.content, [field], text))

watch(
  () => campaign.origin,
  () => campaign.refresh(),
  { immediate: true },
)
// Undo can bring back a path that has not been read from this folder.
watch(keys, () =>
  campaign.refresh(campaign.entries.flatMap((it) => (it.level || it.failure ? [] : it.path))),
)
</script>

<template>
  <header class="top-bar row">
    <CommandButton command="close-level" icon-only />
    <h1 class="clipped">{{ campaign.title }}</h1>
    <span class="soft clipped grow">{{ state }}</span>
    <CommandButton command="campaign-difficulty" />
    <CommandButton command="cast" />
    <CommandButton command="campaign-book" />
    <CommandButton v-if="campaign.origin.bundled" command="save-as" label="Save a copy…" />
    <template v-else>
      <CommandButton command="undo" icon-only />
      <CommandButton command="redo" icon-only />
      <CommandButton command="save" />
    </template>
  </header>
  <PrintMode v-if="print.showsCampaign" />
  <main v-else class="screen" data-region>
    <div class="page stack">
      <template v-if="campaign.origin.bundled">
        <p v-if="campaign.content.author" class="soft">by {{ campaign.content.author }}</p>
        <StoryText :text="campaign.content.briefing" class="briefing" tabindex="0" />
      </template>
      <template v-else>
        <div class="columns">
          <TextInput
            label="Title"
            class="wide"
            :value="campaign.content.title"
            :take="(text) => set('title', text)"
            :path="['title']"
            placeholder="Untitled campaign"
          />
          <TextInput
            label="Author"
            :value="campaign.content.author ?? ''"
            :take="(text) => set('author', text || undefined)"
            :path="['author']"
            :most="LIMITS.author"
          />
        </div>
        <TextInput
          label="Briefing"
          :value="campaign.content.briefing ?? ''"
          :take="(text) => set('briefing', text || undefined)"
          :path="['briefing']"
          :lines="3"
          placeholder="The story that ties the levels together"
          :hint="MARKDOWN_HINT"
        />
      </template>
      <div class="row wrap heading">
        <h2>{{ heading }}</h2>
        <p class="soft grow">
          <template v-if="keys.length > 0">{{ won }} of {{ keys.length }} won</template>
        </p>
        <CommandButton v-if="keys.length > 0" command="export-playtest" />
        <button v-if="won > 0" @click="progress.reset"><RotateCcw /> Reset progress</button>
        <button
          v-if="!campaign.origin.bundled"
          :class="{ primary: keys.length === 0 }"
          @click="list.add"
        >
          <Plus /> Add {{ campaign.levelWord }}s…
        </button>
      </div>
      <div v-if="!host.hasFolders && campaign.entries.some((it) => it.failure)" class="row wrap">
        <p class="grow">
          A browser cannot look in the campaign’s folder. Choose its level files, all at once, and
          they are matched by name.
        </p>
        <button class="primary" @click="list.supply"><FolderOpen /> Choose the level files…</button>
      </div>
      <ol v-if="keys.length > 0" class="stack" :aria-label="heading">
        <CampaignLevel
          v-for="(entry, index) in campaign.entries"
          :key="keys[index]"
          :entry
          :index
        />
      </ol>
      <p v-else>
        Add levels that you have saved. They are played in order, and winning each unlocks the next.
      </p>
    </div>
    <NoticeArea />
  </main>
</template>

<style scoped>
.page {
  max-width: 56rem;
  margin: auto;
  padding: calc(1.7 * var(--inset)) calc(2.2 * var(--inset)) 6rem;
}

.briefing {
  font-size: 1rem;
}

.heading {
  gap: 0.6rem;
  margin-top: 0.8rem;
}
</style>
