<script setup lang="ts">
import { Bot, Lightbulb } from '@lucide/vue'
import IconButton from '@renderer/ui/IconButton.vue'
import { useBotPlay } from '../bot-play'

const bot = useBotPlay()
</script>

<template>
  <div aria-live="polite">
    <div v-if="bot.isPlaying" class="floating row">
      <Bot />
      <p class="grow">The bot is playing.</p>
      <button @click="bot.stop">Stop</button>
    </div>
    <div v-else-if="bot.suggestion" class="floating row" data-suggestion>
      <Lightbulb class="caution" />
      <p class="grow"><strong>The bot suggests:</strong> {{ bot.suggestion.text }}</p>
      <button @click="bot.accept">Do it</button>
      <IconButton label="Dismiss" @click="bot.suggestion = undefined" />
    </div>
  </div>
</template>

<style scoped>
.floating {
  padding: 0.1rem 0.1rem 0.1rem 0.6rem;
  pointer-events: auto;
}

button {
  flex: none;
}

@container window (width < 52rem) {
  .floating {
    --control: 1.6rem;
    font-size: 0.75rem;
    line-height: 1.2;
  }

  .floating > .lucide {
    display: none;
  }
}
</style>
