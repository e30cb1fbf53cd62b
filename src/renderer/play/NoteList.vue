<script setup lang="ts">
import { capitalised } from '@shared/text'
import { useDocument } from '../shell/document'
import { usePlay } from './play'

const [doc, play] = [useDocument(), usePlay()]
</script>

<template>
  <ul v-if="play.notes.length > 0" class="stack tight" aria-label="Notes">
    <li v-for="{ step, round, text } in play.notes" :key="step">
      <button
        class="line"
        :aria-pressed="step === play.timeline?.position"
        title="Go to this step"
        @click="play.goTo(step)"
      >
        <span class="grow">
          <strong>{{
            step === 0
              ? 'At the start'
              : `${capitalised(doc.ruleset.words.round)} ${round}, step ${step}`
          }}</strong>
          <span class="text">{{ text }}</span>
        </span>
      </button>
    </li>
  </ul>
  <p v-else class="soft">
    There are no notes yet. Each one is kept with the step at which it is written.
  </p>
</template>

<style scoped>
.text {
  display: block;
  white-space: pre-line;
}
</style>
