<script setup lang="ts">
// What the status, terrain or power of that name does, as a way to its form.
import { reveal } from '@renderer/features/edit/reveal'
import { computed } from 'vue'
import { RULE_LISTS, rulesIn, type RuleList } from '../rule-lists'

const props = defineProps<{ list: RuleList; name: string }>()
const index = computed(() => rulesIn(props.list).findIndex(({ name }) => name === props.name))
</script>

<template>
  <p v-if="index < 0" class="grow">{{ name }} (missing)</p>
  <button v-else class="quiet line" :title="`Change ${name}`" @click="reveal([list, index])">
    <span class="grow">
      {{ name }}: <span class="soft">{{ RULE_LISTS[list].text(rulesIn(list)[index]) }}</span>
    </span>
  </button>
</template>

<style scoped>
button.line {
  padding-inline: 0.2rem;
}
</style>
