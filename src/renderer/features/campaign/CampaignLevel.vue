<script setup lang="ts">
import { ArrowDown, ArrowUp, Check, FileQuestionMark, Lock, PencilRuler, Play } from '@lucide/vue'
import LevelThumbnail from '@renderer/canvas/LevelThumbnail.vue'
import { useCampaign, type Entry } from '@renderer/state/campaign'
import IconButton from '@renderer/ui/IconButton.vue'
import { plainTextOf } from '@shared/drawing/text/markdown'
import { computed, nextTick, useTemplateRef } from 'vue'
import { levelList } from './level-list'
import { useProgress } from './progress'

const props = defineProps<{ entry: Entry; index: number }>()
const [campaign, list, progress] = [useCampaign(), levelList(), useProgress()]
const standing = computed(() => progress.standings[props.index])
const order = useTemplateRef('order')

/** Moving an element takes the focus from it, and the next key press should move it again. */
async function move(by: number, { currentTarget }: Event) {
  list.move(props.index, props.index + by)
  await nextTick()
  const pressed = currentTarget as HTMLButtonElement
  const next = pressed.disabled ? order.value?.querySelector<HTMLElement>(':enabled') : pressed
  next?.focus()
}
</script>

<template>
  <li class="level row wrap" :aria-label="entry.title">
    <LevelThumbnail v-if="entry.level" :level="entry.level" class="boxed picture" />
    <span v-else class="boxed picture absent"
      ><FileQuestionMark v-if="entry.failure" class="danger"
    /></span>
    <div class="words stack tight">
      <h3 class="clipped">{{ index + 1 }}. {{ entry.title }}</h3>
      <p v-if="entry.failure" class="danger">{{ entry.failure }}</p>
      <p v-else-if="entry.file" class="soft clipped">{{ entry.path }}</p>
      <p v-else class="soft clipped">{{ plainTextOf(entry.level?.briefing) }}</p>
      <p v-if="standing === 'won'" class="row good"><Check /> Won</p>
      <p v-else-if="standing === 'locked'" class="row soft">
        <Lock /> Locked until {{ campaign.levelWord }} {{ index }} is won
      </p>
    </div>
    <button v-if="entry.failure" @click="list.find(index)">Find it…</button>
    <div v-else class="row">
      <button
        :class="{ primary: standing === 'open' }"
        :disabled="standing === 'locked'"
        @click="progress.openLevel(index, 'play')"
      >
        <Play /> Play
      </button>
      <button @click="progress.openLevel(index, 'edit')">
        <PencilRuler /> {{ campaign.origin.bundled ? 'Edit a copy' : 'Edit' }}
      </button>
    </div>
    <div v-if="!campaign.origin.bundled" ref="order" class="row order">
      <IconButton
        :icon="ArrowUp"
        :label="`Move ${entry.title} up`"
        title="Move up"
        :disabled="index === 0"
        @click="move(-1, $event)"
      />
      <IconButton
        :icon="ArrowDown"
        :label="`Move ${entry.title} down`"
        title="Move down"
        :disabled="index === campaign.entries.length - 1"
        @click="move(1, $event)"
      />
      <IconButton
        :label="`Remove ${entry.title}`"
        title="Remove from the campaign"
        @click="list.remove(index)"
      />
    </div>
  </li>
</template>

<style scoped>
.level {
  gap: 0.5rem 0.9rem;
  padding: 0.5rem 0.8rem 0.5rem 0.5rem;
  border: 1px solid var(--line);
  border-radius: calc(var(--radius) * 1.6);
  background: var(--surface);
}

.picture {
  flex: none;
  width: 8.5rem;
  overflow: hidden;
}

.absent {
  display: grid;
  place-items: center;
  aspect-ratio: 3 / 2;
  border-style: dashed;
}

.words {
  flex: 1 1 10rem;
}

h3 {
  font-size: 1rem;
}

.order {
  gap: 0;
}
</style>
