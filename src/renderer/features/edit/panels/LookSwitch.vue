<script setup lang="ts">
import CommandButton from '@renderer/ui/CommandButton.vue'
import { LOOKS, type Look } from '@shared/map/schema'
import { useId } from 'vue'
import { lookName } from '../commands/look-commands'

const TIPS: Record<Look, string> = {
  deck: 'The map in colour, with its scenery',
  blueprint: 'The same as line art, which is light on ink',
  diagram: 'Only what the rules need',
}
const id = useId()
</script>

<template>
  <div class="field" role="group" :aria-labelledby="id">
    <span :id class="field-label">Look</span>
    <div class="row wrap">
      <CommandButton
        v-for="look in LOOKS"
        :key="look"
        :command="`look-${look}`"
        :label="lookName(look)"
        :tip="TIPS[look]"
      />
    </div>
  </div>
</template>

<style scoped>
button {
  flex: 1 1 auto;
}
</style>
