<script setup lang="ts">
// What the level last said. It stays until it says something else, or is dismissed.
import IconButton from '@renderer/ui/IconButton.vue'
import StoryText from '@renderer/ui/StoryText.vue'
import { computed, shallowRef } from 'vue'
import { useGame } from '../game'

const play = useGame()
const dismissed = shallowRef<unknown>()
const said = computed(
  () =>
    play.timeline?.past.findLast(({ events }) => events.some(({ kind }) => kind === 'say'))?.events,
)
const texts = computed(() => said.value?.flatMap((it) => (it.kind === 'say' ? it.text : [])))
</script>

<template>
  <div v-if="said && said !== dismissed" class="story floating row" role="note">
    <div class="grow stack tight">
      <StoryText v-for="(text, index) in texts" :key="index" :text />
    </div>
    <IconButton label="Dismiss the text" @click="dismissed = said" />
  </div>
</template>

<style scoped>
.story {
  padding: 0.45rem 0.3rem 0.45rem 0.9rem;
  border-left: 0.25rem solid var(--accent);
  pointer-events: none;
}

button {
  pointer-events: auto;
}
</style>
