<script setup lang="ts">
import { Minus, Plus } from '@lucide/vue'
import { nextTick, useTemplateRef, watch } from 'vue'
import { useGame } from '../game'
import { switchesFor, type Option } from '../options'
import CrewSwitches from './CrewSwitches.vue'
import OptionButton from './OptionButton.vue'

const play = useGame()
const list = useTemplateRef('list')
const mostExtra = (options: Option[]) => Math.max(...options.map((it) => it.extra?.most ?? 0))

// The buttons change with each step, and someone on the keyboard should still be among them.
watch(
  () => play.game,
  async () => {
    const hadFocus = list.value?.querySelector(':focus-visible')
    await nextTick()
    list.value?.scrollTo({ top: 0 })
    if (hadFocus) list.value?.querySelector<HTMLElement>('[open] .line')?.focus()
  },
)
</script>

<template>
  <div ref="list" class="scroller" role="group" aria-label="Choices">
    <details
      v-for="{ title, options, isShut } in play.groups"
      :key="options[0].choice.do + title.split(',')[0]"
      :open="!isShut"
    >
      <summary>
        {{ title }} <span v-if="isShut" class="soft">({{ options.length }})</span>
      </summary>
      <CrewSwitches v-bind="switchesFor(play.game!, options[0], play.apart)" class="setting" />
      <div v-if="mostExtra(options) > 0" class="row setting">
        <span class="grow">Pay extra for a bonus on the roll</span>
        <button
          class="icon"
          aria-label="Pay less"
          data-repeats
          :disabled="play.extra === 0"
          @click="play.extra--"
        >
          <Minus />
        </button>
        <strong aria-live="polite">+{{ play.extra }}</strong>
        <button
          class="icon"
          aria-label="Pay more"
          data-repeats
          :disabled="play.extra >= mostExtra(options)"
          @click="play.extra++"
        >
          <Plus />
        </button>
      </div>
      <div class="buttons">
        <OptionButton v-for="(option, index) in options" :key="index" :option />
      </div>
    </details>
  </div>
</template>

<style scoped>
summary {
  padding: 0.12rem 0;
  color: var(--text-soft);
  font-size: var(--small);
  font-weight: 700;
  cursor: pointer;
}

.buttons {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(max(8.6rem, 40%), 1fr));
  gap: 0.15rem;
}

.setting {
  --control: 1.6rem;
  margin-bottom: 0.2rem;
  font-size: var(--small);
}
</style>
