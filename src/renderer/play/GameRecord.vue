<script setup lang="ts">
// The lower half of the panel: the log, what is coming, and the timeline.
import { ChevronLeft, ChevronRight, StickyNote } from '@lucide/vue'
import type { Game } from '@shared/rulesets/spaceship47/engine/game'
import { TabsContent, TabsList, TabsRoot, TabsTrigger } from 'reka-ui'
import { ref, watch } from 'vue'
import TextInput from '../edit/fields/TextInput.vue'
import CommandButton from '../shell/CommandButton.vue'
import { settle } from '../shell/unfinished'
import GameLog from './GameLog.vue'
import { useIntentions } from './intentions'
import LogLines from './LogLines.vue'
import NoteList from './NoteList.vue'
import { usePlay } from './play'
import { useSurroundings } from './surroundings'

const props = defineProps<{ game: Game }>()
const [intentions, play, { tools }] = [useIntentions(), usePlay(), useSurroundings()]
const isNoting = ref(false)
const vFocus = { mounted: (field: HTMLElement) => field.querySelector('input')?.select() }

function scrub({ target }: Event) {
  settle()
  play.goTo((target as HTMLInputElement).valueAsNumber)
}

function takeNote(text: string) {
  play.note = text.trim() || undefined
  isNoting.value = false
}

watch(
  () => props.game,
  () => (isNoting.value = false),
)
</script>

<template>
  <TabsRoot v-model="intentions.tab" class="record">
    <TabsList class="row wrap tabs">
      <TabsTrigger value="log" class="quiet">Log</TabsTrigger>
      <template v-if="tools">
        <TabsTrigger value="enemies" class="quiet">What will the enemies do?</TabsTrigger>
        <TabsTrigger value="events" class="quiet">Events</TabsTrigger>
      </template>
      <TabsTrigger value="notes" class="quiet"
        >Notes{{ play.notes.length > 0 ? ` (${play.notes.length})` : '' }}</TabsTrigger
      >
    </TabsList>
    <TabsContent value="log" class="page" :tabindex="-1"><GameLog /></TabsContent>
    <TabsContent value="enemies" class="page padded">
      <p class="soft">
        {{
          intentions.lines.length > 0
            ? 'If their phase came now, and no Hero were hurt:'
            : 'No enemy is going to act.'
        }}
      </p>
      <LogLines :lines="intentions.lines" />
    </TabsContent>
    <TabsContent v-if="tools" value="events" class="page padded"
      ><component :is="tools.EventStates" :game="game"
    /></TabsContent>
    <TabsContent value="notes" class="page padded"><NoteList /></TabsContent>
    <div v-if="play.timeline" class="row timeline">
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
        <button
          class="quiet icon"
          aria-label="Step back"
          title="Step back"
          :disabled="!play.timeline.canUndo"
          @click="play.undo"
        >
          <ChevronLeft />
        </button>
        <input
          type="range"
          class="grow"
          aria-label="Timeline"
          :aria-valuetext="`Step ${play.timeline.position}, round ${game.round}`"
          :max="play.timeline.moments.length - 1"
          :value="play.timeline.position"
          @input="scrub"
        />
        <button
          class="quiet icon"
          aria-label="Step forward"
          title="Step forward"
          :disabled="!play.timeline.canRedo"
          @click="play.redo"
        >
          <ChevronRight />
        </button>
        <span class="soft"
          >{{ play.timeline.position }}/{{ play.timeline.moments.length - 1 }}</span
        >
        <template v-if="tools">
          <button class="quiet" @click="isNoting = true"><StickyNote /> Note</button>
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
  outline-offset: -2px;
}

.padded {
  padding: 0.5rem 0.9rem;
  overflow-y: auto;
}
</style>
