<script setup lang="ts">
import AddMenu from '@renderer/ui/AddMenu.vue'
import IconButton from '@renderer/ui/IconButton.vue'
import { RULE_LISTS, type Held } from '../rule-lists'
import RuleLine from './RuleLine.vue'

defineProps<{ label: string; held: Held }>()
</script>

<template>
  <fieldset>
    <legend class="field-label">{{ label }}</legend>
    <div v-for="(name, index) in held.names" :key="index" class="row">
      <RuleLine :list="held.list" :name />
      <IconButton :label="`Remove ${name}`" title="Remove" @click="held.remove(name)" />
    </div>
    <AddMenu
      :label="`Add ${held.names.length > 0 ? 'another' : 'a'} ${RULE_LISTS[held.list].noun}`"
      :additions="held.choices"
    />
  </fieldset>
</template>
