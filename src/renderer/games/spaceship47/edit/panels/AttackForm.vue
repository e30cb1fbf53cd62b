<script setup lang="ts">
import { useEntry } from '@renderer/features/edit/fields/binding'
import ChoiceField from '@renderer/features/edit/fields/ChoiceField.vue'
import MoreFields from '@renderer/features/edit/fields/MoreFields.vue'
import NameField from '@renderer/features/edit/fields/NameField.vue'
import NumberField from '@renderer/features/edit/fields/NumberField.vue'
import type { Path } from '@shared/format/path'
import { ATTACK_KINDS } from '@shared/games/spaceship47/model/weapon-kinds'
import { computed } from 'vue'
import { ATTRIBUTE_OPTIONS, wordOptions } from '../options'
import DamageTypeField from '../script/DamageTypeField.vue'
import { hitFields } from '../script/effect-offers'
import EffectList from '../script/EffectList.vue'

const props = defineProps<{ path: Path }>()
const [, at] = useEntry(props)
const fields = computed(() => hitFields(props.path))
</script>

<template>
  <div class="columns">
    <NameField :path class="wide" />
    <ChoiceField :path="at('kind')" label="Kind" :options="wordOptions(ATTACK_KINDS)" />
  </div>
  <div class="columns figures">
    <NumberField :path="at('strength')" label="Strength" />
    <ChoiceField :path="at('against')" label="Against" :options="ATTRIBUTE_OPTIONS" class="wide" />
    <NumberField :path="at('damage')" label="Damage" />
  </div>
  <MoreFields :path :fields>
    <template #damageType="field"><DamageTypeField v-bind="field" /></template>
    <template #onHit="field"><EffectList v-bind="field" /></template>
  </MoreFields>
</template>

<style scoped>
.figures > :not(.wide) {
  flex-basis: 3.5rem;
}
</style>
