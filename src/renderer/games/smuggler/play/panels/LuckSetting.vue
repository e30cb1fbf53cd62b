<script setup lang="ts">
import { useGame } from '../game'
import { ASKINGS } from '../luck'

const play = useGame()
</script>

<template>
  <fieldset class="stack tight">
    <legend>After a roll, stop and ask whether to spend Luck:</legend>
    <label v-for="({ label, text }, value) in ASKINGS" :key="value" class="row">
      <input v-model="play.asking" type="radio" name="ask-about-luck" :value />
      <span class="grow"
        ><strong>{{ label }}</strong
        >: {{ text }}</span
      >
    </label>
    <p class="soft">
      To spend Luck on a roll that has gone by, choose Always, undo, and make the same choice. The
      dice fall the same way.
    </p>
  </fieldset>
</template>

<style scoped>
legend {
  margin-bottom: 0.35rem;
}
</style>
