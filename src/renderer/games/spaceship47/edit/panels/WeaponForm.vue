<script setup lang="ts">
import { useEntry } from '@renderer/features/edit/fields/binding'
import ChoiceField from '@renderer/features/edit/fields/ChoiceField.vue'
import MoreFields from '@renderer/features/edit/fields/MoreFields.vue'
import NameField from '@renderer/features/edit/fields/NameField.vue'
import NumberField from '@renderer/features/edit/fields/NumberField.vue'
import type { Path } from '@shared/format/path'
import { DEFENCES, type Weapon } from '@shared/games/spaceship47/model/schema'
import {
  aimTraitsOf,
  WEAPON_KINDS,
  type AimField,
} from '@shared/games/spaceship47/model/weapon-kinds'
import { computed } from 'vue'
import { ATTRIBUTE_OPTIONS, wordOptions } from '../options'
import DamageTypeField from '../script/DamageTypeField.vue'
import { hitFields, optionalEffects } from '../script/effect-offers'
import EffectList from '../script/EffectList.vue'

const BLAST_OPTIONS = {
  'target-and-joined': 'The target and joined sections',
  'joined-only': 'Joined sections only',
}

const props = defineProps<{ path: Path }>()
const [weapon, at] = useEntry<Weapon>(props)
const has = (key: AimField) => aimTraitsOf(weapon.value.kind).fields.includes(key)
const fields = computed(() => ({
  ...hitFields(props.path),
  onUse: optionalEffects(at('onUse'), 'After each use'),
}))
</script>

<template>
  <div class="columns">
    <NameField :path class="wide" />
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
    <NumberField :path="at('damage')" label="Damage" />
    <NumberField
      v-if="has('critical')"
      :path="at('critical')"
      label="On a critical"
      :when-empty="String(weapon.damage + 1)"
    />
    <NumberField :path="at('uses')" label="Uses" when-empty="No limit" />
  </div>
  <MoreFields :path :fields>
    <template #damageType="field"><DamageTypeField v-bind="field" /></template>
    <template #onHit="field"><EffectList v-bind="field" /></template>
    <template #onUse="field"><EffectList v-bind="field" /></template>
  </MoreFields>
</template>
