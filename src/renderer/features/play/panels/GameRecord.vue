<script setup lang="ts">
// The lower half of the panel: the log, the notes and the timeline.
// The `step` slot words one step of the log, and each further tab is the slot of its name.
import { ChevronLeft, ChevronRight, StickyNote } from '@lucide/vue'
import { useDocument } from '@renderer/state/document'
import { usePending } from '@renderer/state/pending'
import CommandButton from '@renderer/ui/CommandButton.vue'
import IconButton from '@renderer/ui/IconButton.vue'
import StoryText from '@renderer/ui/StoryText.vue'
import TextInput from '@renderer/ui/TextInput.vue'
import { TabsContent, TabsList, TabsRoot, TabsTrigger } from 'reka-ui'
import { ref, watch, watchEffect } from 'vue'
import { usePlayContext } from '../context'
import { usePlay } from '../play'
import GameLog from './GameLog.vue'
import GameStop from './GameStop.vue'
import NoteList from './NoteList.vue'

defineProps<{ tabs?: Record<string, string> }>()
const pending = usePending()
const tab = defineModel<string>('tab', { default: 'log' })
const [doc, play, { tools }] = [useDocument(), usePlay(), usePlayContext()]
const bot = tools?.useBotPlay()
const isNoting = ref(false)
const vFocus = { mounted: (field: HTMLElement) => field.querySelector('input')?.select() }

function scrub({ target }: Event) {
  pending.settle()
  play.goTo((target as HTMLInputElement).valueAsNumber)
}

function beginNote() {
  bot?.stop()
  isNoting.value = true
}

function takeNote(text: string) {
  play.note = text.trim() || undefined
  isNoting.value = false
}

// Its tab goes with the special rules.
watchEffect(() => tab.value === 'rules' && !doc.level.specialRules?.trim() && (tab.value = 'log'))
watch(
  () => play.game,
  () => (isNoting.value = false),
)
</script>

<template>
  <TabsRoot v-model="tab" class="record" data-region>
    <GameStop class="stop" />
    <TabsList class="row wrap tabs">
      <TabsTrigger value="log" class="quiet">Log</TabsTrigger>
      <TabsTrigger v-for="(label, name) in tabs" :key="name" :value="name" class="quiet">{{
        label
      }}</TabsTrigger>
      <TabsTrigger v-if="doc.level.specialRules?.trim()" value="rules" class="quiet"
        >Special rules</TabsTrigger
      >
      <TabsTrigger value="notes" class="quiet"
        >Notes{{ play.notes.length > 0 ? ` (${play.notes.length})` : '' }}</TabsTrigger
      >
    </TabsList>
    <TabsContent value="log" class="page" :tabindex="-1">
      <GameLog v-slot="{ step }">
        <slot name="step" :step />
      </GameLog>
    </TabsContent>
    <TabsContent v-for="(_, name) in tabs" :key="name" :value="name" class="page padded">
      <slot :name />
    </TabsContent>
    <TabsContent value="rules" class="page padded">
      <StoryText :text="doc.level.specialRules" />
    </TabsContent>
    <TabsContent value="notes" class="page padded">
      <NoteList />
    </TabsContent>
    <div v-if="play.timeline" class="row wrap timeline">
      <TextInput
        v-if="isNoting"
        v-focus
        label="Note on this step"
        class="grow"
        :value="play.note ?? ''"
        :take="takeNote"
        @keydown.esc="isNoting = false"
      />
      <template v-else>
        <IconButton
          :icon="ChevronLeft"
          label="Step back"
          data-repeats
          :disabled="!play.canUndo"
          @click="play.undo"
        />
        <input
          type="range"
          class="grow"
          aria-label="Timeline"
          :aria-valuetext="`Step ${play.timeline.position}, ${doc.ruleset.words.round} ${play.timeline.game.round}`"
          :max="play.timeline.moments.length - 1"
          :value="play.timeline.position"
          @input="scrub"
        />
        <IconButton
          :icon="ChevronRight"
          label="Step forward"
          data-repeats
          :disabled="!play.canRedo"
          @click="play.redo"
        />
        <span class="soft"
          >{{ play.timeline.position }}/{{ play.timeline.moments.length - 1 }}</span
        >
        <template v-if="tools">
          <button class="quiet" @click="beginNote"><StickyNote /> Note</button>
          <CommandButton command="game-copy-log" icon-only />
        </template>
      </template>
    </div>
  </TabsRoot>
</template>

<style scoped>
.record {
  --control: 1.7rem;
  display: flex;
  flex: 1 0 14rem;
  flex-direction: column;
  min-height: 0;
  border-top: 1px solid var(--line);
  font-size: var(--small);
}

.stop {
  margin: 0.4rem 0.5rem 0;
}

.tabs,
.timeline {
  gap: 0.2rem;
  padding: 0.2rem 0.5rem;
}

.tabs :deep(button) {
  padding-inline: 0.3rem;
}

.page {
  flex: 1 1 0;
  min-height: 0;
  border-block: 1px solid var(--line);
  background: var(--surface-sunk);
  outline-offset: calc(-1 * var(--focus-width));
}

.padded {
  padding: 0.5rem var(--inset);
  overflow-y: auto;
}

@container window (width < 52rem) {
  aside > .record.record {
    --control: 1.4rem;
    flex-basis: 100%;
    min-height: 14rem;
  }

  [type='range'] {
    flex-basis: 4rem;
  }
}
</style>
