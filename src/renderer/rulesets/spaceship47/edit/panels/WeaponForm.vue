<script setup lang="ts">
import { RANGES } from '@shared/level/limits'
import { valueAt, type Path } from '@shared/level/path'
import { DEFENCES, type Weapon } from '@shared/rulesets/spaceship47/schema'
import { aimTraitsOf, WEAPON_KINDS } from '@shared/rulesets/spaceship47/weapon-kinds'
import { computed } from 'vue'
import { useSpaceship47 } from '../../document'
import ChoiceField from '../../../../edit/fields/ChoiceField.vue'
import NameField from '../../../../edit/fields/NameField.vue'
import NumberField from '../../../../edit/fields/NumberField.vue'
import { ATTRIBUTE_OPTIONS, wordOptions } from './options'

const BLAST_OPTIONS = {
  'target-and-joined': 'The target and joined sections',
  'joined-only': 'Joined sections only',
}

const props = defineProps<{ path: Path }>()
const doc = useSpaceship47()
const weapon = computed(() => valueAt(doc.level, props.path) as Weapon)
const has = (key: keyof Weapon) => aimTraitsOf(weapon.value.kind).fields.includes(key)
const at = (key: keyof Weapon) => [...props.path, key]
</script>

<template>
  <div class="columns">
    <NameField :path="path" class="wide" />
    <ChoiceField :path="at('kind')" label="Kind" :options="wordOptions(WEAPON_KINDS)" />
  </div>
  <div class="columns">
    <ChoiceField :path="at('attribute')" label="The Hero rolls" :options="ATTRIBUTE_OPTIONS" />
    <ChoiceField
      v-if="has('against')"
      :path="at('against')"
      label="Against"
      :options="wordOptions(DEFENCES)"
      usual="reflex"
    />
  </div>
  <ChoiceField
    v-if="has('blast')"
    :path="at('blast')"
    label="The blast hits"
    :options="BLAST_OPTIONS"
    usual="target-and-joined"
  />
  <div class="columns">
    <NumberField :path="at('damage')" label="Damage" :range="RANGES.amount" />
    <NumberField
      v-if="has('critical')"
      :path="at('critical')"
      label="On a critical"
      :range="RANGES.amount"
      :when-empty="String(weapon.damage + 1)"
    />
    <NumberField :path="at('uses')" label="Uses" :range="RANGES.amount" when-empty="No limit" />
  </div>
</template>
