<script setup lang="ts">
// The lower half of the panel: the log, what is coming, and the timeline.
import { StickyNote } from '@lucide/vue'
import type { Game } from '@shared/rulesets/spaceship47/engine/game'
import { TabsContent, TabsList, TabsRoot, TabsTrigger } from 'reka-ui'
import { ref, watch } from 'vue'
import TextInput from '../edit/fields/TextInput.vue'
import CommandButton from '../shell/CommandButton.vue'
import { settle } from '../shell/unfinished'
import EventStates from './EventStates.vue'
import GameLog from './GameLog.vue'
import { useIntentions } from './intentions'
import LogLines from './LogLines.vue'
import { usePlay } from './play'

const props = defineProps<{ game: Game }>()
const [intentions, play] = [useIntentions(), usePlay()]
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
    <TabsList class="row tabs">
      <TabsTrigger value="log" class="quiet">Log</TabsTrigger>
      <TabsTrigger value="enemies" class="quiet">What will the enemies do?</TabsTrigger>
      <TabsTrigger value="events" class="quiet">Events</TabsTrigger>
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
    <TabsContent value="events" class="page padded"><EventStates :game="game" /></TabsContent>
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
        <input
          type="range"
          class="grow"
          aria-label="Timeline"
          :aria-valuetext="`Step ${play.timeline.position}, round ${game.round}`"
          :max="play.timeline.moments.length - 1"
          :value="play.timeline.position"
          @input="scrub"
        />
        <span class="soft"
          >{{ play.timeline.position }}/{{ play.timeline.moments.length - 1 }}</span
        >
        <button class="quiet" @click="isNoting = true"><StickyNote /> Note</button>
        <CommandButton command="game-copy-log" icon-only />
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
  padding-inline: 0.5rem;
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
