<script setup lang="ts">
import { useDocument } from '@renderer/state/document'
import IconButton from '@renderer/ui/IconButton.vue'
import { capitalised } from '@shared/base/text'
import type { Note } from '@shared/play/game-in-progress'
import { usePlay } from '../play'

const LINES = {
  played: '',
  unreached: ', after the game stops',
  abandoned: ', from an abandoned line',
}

const [doc, play] = [useDocument(), usePlay()]

function placeOf({ step, round, line }: Note): string {
  const when = round === undefined ? '' : `${doc.ruleset.words.round} ${round}, `
  return capitalised(step === 0 ? 'at the start' : `${when}step ${step}${LINES[line]}`)
}

const firstAbandoned = () => play.notes.findIndex(({ line }) => line === 'abandoned')
</script>

<template>
  <ul v-if="play.notes.length > 0" class="stack tight" aria-label="Notes">
    <li v-for="(note, index) in play.notes" :key="index">
      <button
        v-if="note.line === 'played'"
        class="line"
        :aria-pressed="note.step === play.timeline?.position"
        title="Go to this step"
        @click="play.goTo(note.step)"
      >
        <span class="grow">
          <strong>{{ placeOf(note) }}</strong>
          <span class="block typed">{{ note.text }}</span>
        </span>
      </button>
      <div v-else class="row apart boxed">
        <span class="grow">
          <strong class="soft">{{ placeOf(note) }}</strong>
          <span class="block typed">{{ note.text }}</span>
        </span>
        <IconButton
          v-if="note.line === 'abandoned'"
          label="Delete this note"
          title="Delete this note"
          @click="play.deleteNote(index - firstAbandoned())"
        />
      </div>
    </li>
  </ul>
  <p v-else class="soft">
    There are no notes yet. Each one is kept with the step at which it is written.
  </p>
</template>

<style scoped>
.apart {
  padding: 0.2rem 0.2rem 0.2rem 0.5rem;
  border-style: dashed;
}
</style>
