<script setup lang="ts">
import CheckList from '@renderer/ui/CheckList.vue'
import ChoiceInput from '@renderer/ui/ChoiceInput.vue'
import { asOptions } from '@renderer/ui/options'
import { capitalised, formatCount } from '@shared/base/text'
import { computed } from 'vue'
import { GAME_COUNTS, useSettings } from '../settings'

const settings = useSettings()
const bots = computed(() =>
  asOptions(
    Object.keys(settings.analyst.bots).filter((bot) => bot !== 'expert'),
    capitalised,
  ),
)
const COUNTS = asOptions(GAME_COUNTS, formatCount)
</script>

<template>
  <section class="stack tight">
    <h3>What to analyse</h3>
    <div class="columns">
      <ChoiceInput v-model:value="settings.bot" label="Bot" :options="bots" />
      <ChoiceInput v-model:value="settings.games" label="Games" :options="COUNTS" />
    </div>
    <p class="soft">{{ settings.analyst.bots[settings.bot] }}</p>
    <div v-if="settings.heroes.length > 0" class="columns" role="group" aria-label="Party">
      <CheckList
        :items="settings.heroes"
        :ticked="settings.party"
        class="wide"
        @toggle="settings.toggleHero"
      />
    </div>
  </section>
</template>
