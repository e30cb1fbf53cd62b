<script setup lang="ts">
// The sentence of an event or a tactic, which the designer can put in their own words.
import { Pencil, TriangleAlert } from '@lucide/vue'
import { changeField, useEntry } from '@renderer/features/edit/fields/binding'
import IconButton from '@renderer/ui/IconButton.vue'
import TextInput from '@renderer/ui/TextInput.vue'
import { LIMITS } from '@shared/base/limits'
import type { Path } from '@shared/format/path'
import type { LevelEvent, Tactic, Wording } from '@shared/games/spaceship47/model/schema'
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue'

/** `sentence` is the standard one, and `rule` the fingerprint of what it says. */
const props = defineProps<{ path: Path; sentence: string; rule: string }>()
const [entry, at] = useEntry<LevelEvent | Tactic>(props)
const [root, isAsked] = [useTemplateRef('root'), ref(false)]
const wording = computed(() => entry.value.wording)

const change = (label: string, next?: Wording) => changeField(label, at('wording'), next)

function take(typed: string) {
  const text = typed.trim()
  const isOwn = text !== '' && text !== props.sentence
  if (isOwn || wording.value) change('Reword', isOwn ? { text, rule: props.rule } : undefined)
}

async function ask() {
  isAsked.value = true
  await nextTick()
  root.value?.querySelector('textarea')?.select()
}

watch(wording, () => (isAsked.value = false))
</script>

<template>
  <div ref="root" class="stack tight">
    <div v-if="!wording && !isAsked" class="row sentence">
      <p class="grow">{{ sentence }}</p>
      <IconButton :icon="Pencil" label="Reword this sentence" @click="ask" />
    </div>
    <TextInput
      v-else
      label="Your wording"
      :value="wording?.text ?? sentence"
      :take
      :most="LIMITS.wording"
      :lines="3"
      :hint="wording && `The rule: ${sentence}`"
    />
    <template v-if="wording">
      <p v-if="wording.rule !== rule" class="row caution" role="status">
        <TriangleAlert /> The rule has changed. Is your wording still right?
      </p>
      <div class="row wrap">
        <button
          v-if="wording.rule !== rule"
          @click="change('Keep my wording', { ...wording, rule })"
        >
          Keep my wording
        </button>
        <button @click="change('Use the standard wording')">Use the standard wording</button>
      </div>
    </template>
  </div>
</template>

<style scoped>
.sentence {
  align-items: flex-start;
}
</style>
