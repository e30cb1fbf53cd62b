<script setup lang="ts">
// Notes from several games, round by round.
import { useDocument } from '@renderer/state/document'
import ChoiceInput from '@renderer/ui/ChoiceInput.vue'
import { groupBy, unique } from '@shared/base/lists'
import { capitalised } from '@shared/base/text'
import { compareLetters } from '@shared/map/letters'
import { stepText, type notesIn } from '@shared/playtests/sorting'
import { computed, useTemplateRef, watch } from 'vue'
import { usePlaytests } from '../playtests'

/** `byPlace` lets the map, or a box, narrow them to one section. */
const props = defineProps<{ notes: ReturnType<typeof notesIn>; byPlace?: boolean }>()
const [doc, playtests] = [useDocument(), usePlaytests()]
const box = useTemplateRef('box')

const place = computed(() => (props.byPlace ? playtests.place : ''))
const places = computed(() =>
  unique([...props.notes.map(({ section }) => section ?? ''), place.value])
    .filter(Boolean)
    .sort(compareLetters),
)
const options = computed(() => [
  ['', 'The whole map'] as const,
  ...places.value.map((id) => [id, `${capitalised(doc.ruleset.words.section)} ${id}`] as const),
])
const rounds = computed(() =>
  groupBy(
    props.notes.filter(({ section }) => !place.value || section === place.value),
    ({ round }) => (round ? `${capitalised(doc.ruleset.words.round)} ${round}` : 'Others'),
  ),
)

watch(place, () => box.value?.scrollIntoView({ block: 'nearest' }), { flush: 'post' })
</script>

<template>
  <div ref="box" class="stack tight">
    <ChoiceInput
      v-if="byPlace && (place || places.length > 1)"
      label="Written at"
      :value="place"
      :options
      @update:value="playtests.place = $event"
    />
    <template v-for="[round, list] in rounds" :key="round">
      <p class="soft">{{ round }}</p>
      <ul class="stack tight" :aria-label="`Notes: ${round}`">
        <li v-for="(note, at) in list" :key="at">
          <button
            class="line"
            title="Go to this step"
            @click="playtests.goTo(note.game, note.step)"
          >
            <span class="grow">
              <span class="block typed">{{ note.text }}</span>
              <span class="block soft">{{ note.game.file }}, {{ stepText(note) }}</span>
            </span>
          </button>
        </li>
      </ul>
    </template>
    <p v-if="rounds.size === 0" class="soft">
      There are none {{ place ? 'there' : 'on this version' }}.
    </p>
  </div>
</template>
