<script setup lang="ts">
import { Clover } from '@lucide/vue'
import { computed } from 'vue'
import { useGame } from '../game'
import type { Option } from '../options'
import { chanceText, detailOf, priceText, pursuitOf } from '../words'

const props = defineProps<{ option: Option }>()
const play = useGame()
const number = computed(() => play.numbered.slice(0, 9).indexOf(props.option) + 1)
</script>

<template>
  <button
    class="line"
    :class="{ half: pursuitOf(option) }"
    @click="play.take(option)"
    @pointermove="play.considered = option"
    @pointerleave="play.considered = undefined"
    @focus="play.considered = option"
    @blur="play.considered = undefined"
  >
    <kbd aria-hidden="true">{{ number || '' }}</kbd>
    <span class="grow">
      <strong>{{ pursuitOf(option) ?? option.label }}</strong>
      <span class="soft block">{{ detailOf(play.game!, option) }}</span>
    </span>
    <Clover v-if="option.better" class="good" aria-label="Better" />
    <span v-if="priceText(option)" class="soft">{{ priceText(option) }}</span>
    <strong>{{ chanceText(play.game!, option) }}</strong>
  </button>
</template>

<style scoped>
button.line {
  grid-column: 1 / -1;
  min-height: 1.8rem;
  padding-block: 0.1rem;
  line-height: 1.25;
}

button.half {
  grid-column: auto;
  gap: 0.25rem;
  padding-inline: 0.4rem 0.3rem;
  font-size: var(--small);
}

kbd {
  width: 0.5rem;
}
</style>
