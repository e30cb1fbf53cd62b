<script setup lang="ts">
// A recipe's one question, over the map. It is answered by a click, or by typing and Enter.
import TokenPicture from '@renderer/canvas/TokenPicture.vue'
import { useEditor } from '@renderer/features/edit/editor'
import { useSelection } from '@renderer/features/edit/selection'
import { useNotices } from '@renderer/state/notices'
import CheckInput from '@renderer/ui/CheckInput.vue'
import type { Question } from '@shared/games/spaceship47/edits/recipes/recipe'
import { ListboxContent, ListboxFilter, ListboxItem, ListboxRoot } from 'reka-ui'
import { computed, onBeforeUnmount, ref, watch } from 'vue'
import { useSpaceship47 } from '../../document'
import { useEnemyPalette } from '../enemy-palette'

const MOST_SECTIONS = 8

const props = defineProps<{
  question: Question
  take: (answer: string, waitsForAlarm: boolean) => void
  offersAlarm: boolean
}>()
const [doc, editor, palette] = [useSpaceship47(), useEditor(), useEnemyPalette()]
const [picker, selection] = [editor.picker, useSelection()]
const [query, waitsForAlarm] = [ref(''), ref(false)]
const isOnMap = !!props.question.refusal

const found = computed(() => {
  const text = query.value.trim().toLowerCase()
  const has = (words: string) => words.toLowerCase().includes(text)
  if (!isOnMap) return props.question.answers.filter(has).map((id) => ({ id, name: '' }))
  const { sections } = doc.level.map
  const lettered = sections.filter(({ id }) => id.toLowerCase() === text)
  const named = sections.filter(({ name = '' }) => text.length > 1 && has(name))
  return [...new Set([...lettered, ...named])].slice(0, MOST_SECTIONS)
})

function choose(answer: string) {
  try {
    props.take(answer, waitsForAlarm.value)
  } catch (error) {
    useNotices().report(error)
  }
}

const cancel = () => void (editor.picker === picker && (editor.picker = undefined))
// The question is about the level and the selection as they were.
watch([() => doc.level, () => selection.items], cancel)
onBeforeUnmount(cancel)
</script>

<template>
  <ListboxRoot class="stack tight question" highlight-on-hover @keydown.esc.prevent="cancel">
    <div class="row wrap">
      <strong class="grow">{{ question.text }}</strong>
      <ListboxFilter
        v-model="query"
        :aria-label="question.text"
        :placeholder="isOnMap ? 'Click it, or type its letter' : 'Type to find'"
        auto-focus
      />
      <button @click="cancel">Cancel</button>
    </div>
    <CheckInput v-if="offersAlarm" v-model:value="waitsForAlarm" label="Wait for the alarm" />
    <ListboxContent v-if="found.length > 0" class="answers" aria-label="Answers" tabindex="0">
      <ListboxItem
        v-for="{ id, name } in found"
        :key="id"
        :value="id"
        class="menu-item"
        @select="choose(id)"
      >
        <TokenPicture v-if="!isOnMap && palette.tokens.has(id)" :token="palette.tokens.get(id)!" />
        {{ id }} {{ name }}
      </ListboxItem>
    </ListboxContent>
  </ListboxRoot>
</template>

<style scoped>
.question strong {
  flex: 1 1 auto;
}

.question :deep(input[type='text']) {
  width: 12.5rem;
}

.answers {
  max-height: 50vh;
  overflow-y: auto;
}
</style>
