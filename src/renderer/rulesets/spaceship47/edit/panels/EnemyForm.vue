<script setup lang="ts">
import { RANGES } from '@shared/level/limits'
import { valueAt, type Path } from '@shared/level/path'
import type { Enemy } from '@shared/rulesets/spaceship47/schema'
import { tacticsText } from '@shared/rulesets/spaceship47/words'
import { computed } from 'vue'
import { useSpaceship47 } from '../../document'
import CheckField from '../../../../edit/fields/CheckField.vue'
import ChoiceField from '../../../../edit/fields/ChoiceField.vue'
import NameField from '../../../../edit/fields/NameField.vue'
import NumberField from '../../../../edit/fields/NumberField.vue'
import SectionsField from '../../../../edit/fields/SectionsField.vue'
import { showCulprit } from '../../../../edit/culprit'
import EventsAbout from '../script/EventsAbout.vue'
import { nameOptions } from './options'

const props = defineProps<{ path: Path }>()
const doc = useSpaceship47()
const enemy = computed(() => valueAt(doc.level, props.path) as Enemy)
const typeIndex = computed(() =>
  doc.level.enemyTypes.findIndex(({ name }) => name === enemy.value.type),
)
</script>

<template>
  <NameField :path="path" />
  <ChoiceField :path="[...path, 'type']" label="Type" :options="nameOptions('enemyType')" />
  <div class="columns">
    <SectionsField :path="[...path, 'section']" label="Section" shape="one" />
    <NumberField
      :path="[...path, 'minHeroes']"
      label="Smallest party it faces"
      :range="RANGES.partySize"
      when-empty="Any"
    />
  </div>
  <CheckField
    :path="[...path, 'reserve']"
    label="Reserve"
    note="Stays off the map until an event calls it."
  />
  <EventsAbout
    v-if="enemy.reserve"
    :is-about="(effect) => 'spawn' in effect && effect.spawn === enemy.name"
    :fresh="{ spawn: enemy.name }"
    offer="Add an event that calls it"
  />
  <div v-if="typeIndex >= 0" class="group stack tight">
    <p v-for="text in tacticsText(doc.level.enemyTypes[typeIndex])" :key="text" class="soft">
      {{ text }}
    </p>
    <button @click="showCulprit(['enemyTypes', typeIndex])">Change its stats and tactics</button>
  </div>
</template>
