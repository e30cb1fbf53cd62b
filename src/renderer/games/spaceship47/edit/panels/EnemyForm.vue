<script setup lang="ts">
import { useEntry } from '@renderer/features/edit/fields/binding'
import CheckField from '@renderer/features/edit/fields/CheckField.vue'
import MoreFields from '@renderer/features/edit/fields/MoreFields.vue'
import NameField from '@renderer/features/edit/fields/NameField.vue'
import NumberField from '@renderer/features/edit/fields/NumberField.vue'
import SectionsField from '@renderer/features/edit/fields/SectionsField.vue'
import PortraitPicker from '@renderer/features/edit/panels/PortraitPicker.vue'
import { reveal } from '@renderer/features/edit/reveal'
import { useSelection } from '@renderer/features/edit/selection'
import ChoiceInput from '@renderer/ui/ChoiceInput.vue'
import type { Path } from '@shared/format/path'
import { tokensOf } from '@shared/games/spaceship47/drawing/tokens'
import { retype } from '@shared/games/spaceship47/edits/names'
import type { Enemy } from '@shared/games/spaceship47/model/schema'
import { tacticsText } from '@shared/games/spaceship47/model/words'
import { computed } from 'vue'
import { useSpaceship47 } from '../../document'
import { nameOptions } from '../options'
import MissionParts from '../recipes/MissionParts.vue'

const props = defineProps<{ path: Path }>()
const [doc, selection] = [useSpaceship47(), useSelection()]
const [enemy, at] = useEntry<Enemy>(props)
const typeIndex = computed(() =>
  doc.level.enemyTypes.findIndex(({ name }) => name === enemy.value.type),
)

const patrols = computed(() =>
  doc.level.enemyTypes[typeIndex.value]?.tactics?.some(({ move }) => move === 'patrol'),
)

function setType(type: string) {
  const isSelected = selection.only?.kind === 'creature' && selection.only.id === enemy.value.name
  doc.edit('Change Type', (level) => retype(level, props.path, type))
  if (isSelected) selection.items = [{ kind: 'creature', id: enemy.value.name }]
}
</script>

<template>
  <div class="row">
    <PortraitPicker
      v-if="typeIndex >= 0"
      :path="['enemyTypes', typeIndex]"
      :token="tokensOf(doc.level).creatures.get(enemy.name)!"
    />
    <NameField :path class="grow" />
  </div>
  <ChoiceInput
    label="Type"
    :value="enemy.type"
    :options="nameOptions('enemyType')"
    :data-path="at('type')"
    @update:value="setType"
  />
  <div class="columns">
    <SectionsField :path="at('section')" label="Section" shape="one" />
    <NumberField :path="at('minHeroes')" label="Smallest party it faces" when-empty="Any" />
  </div>
  <CheckField
    :path="at('reserve')"
    label="Reserve"
    note="Stays off the map until something calls it."
  />
  <MissionParts />
  <MoreFields :path :fields="{ route: { label: 'Its own route', isShown: patrols } }">
    <template #route="field">
      <SectionsField v-bind="field" shape="route" optional :eager="!patrols" />
      <p v-if="!patrols" class="soft caution">
        To follow it, its type needs a tactic with the move “Patrol its own route”.
      </p>
    </template>
  </MoreFields>
  <div v-if="typeIndex >= 0" class="group stack tight">
    <p v-for="text in tacticsText(doc.level.enemyTypes[typeIndex])" :key="text" class="soft">
      {{ text }}
    </p>
    <button @click="reveal(['enemyTypes', typeIndex])">Change its stats and tactics</button>
  </div>
</template>
