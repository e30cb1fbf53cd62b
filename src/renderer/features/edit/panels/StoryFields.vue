<script setup lang="ts">
// The briefing, and the texts that few levels need.
import { MARKDOWN_HINT } from '@shared/drawing/text/markdown'
import MoreFields, { type OptionalField } from '../fields/MoreFields.vue'
import TextField from '../fields/TextField.vue'

const TEXTS = {
  specialRules: { label: 'Special rules', note: 'For the players to follow by hand' },
  victory: { label: 'Victory text', note: 'What to read out after a win' },
  defeat: { label: 'Defeat text', note: 'What to read out after a loss' },
}

function offer([{ label }, ...others]: OptionalField[]) {
  if (others.length === 0) return `Add ${label.toLowerCase()}`
  return label === TEXTS.specialRules.label ? 'Add special rules or an ending' : 'Add an ending'
}
</script>

<template>
  <div class="stack tight">
    <TextField
      :path="['briefing']"
      label="Briefing"
      :lines="3"
      placeholder="What to read out before the game begins"
      :hint="MARKDOWN_HINT"
    />
    <MoreFields :path="[]" :fields="TEXTS" :offer>
      <template v-for="({ label, note }, key) in TEXTS" :key #[key]>
        <TextField :path="[key]" :label :lines="3" :placeholder="note" />
      </template>
    </MoreFields>
  </div>
</template>
