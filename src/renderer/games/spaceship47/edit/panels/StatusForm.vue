<script setup lang="ts">
import { useEntry } from '@renderer/features/edit/fields/binding'
import ChoiceField from '@renderer/features/edit/fields/ChoiceField.vue'
import MoreFields from '@renderer/features/edit/fields/MoreFields.vue'
import NameField from '@renderer/features/edit/fields/NameField.vue'
import type { Path } from '@shared/format/path'
import type { Status } from '@shared/games/spaceship47/model/schema'
import { computed } from 'vue'
import DamageTypeField from '../script/DamageTypeField.vue'

const LASTS: Record<NonNullable<Status['lasts']>, string> = {
  always: 'Never',
  turn: 'One at the end of each of its turns',
  hit: 'One each time that it is hit',
  attack: 'One after each attack that it makes',
}

const props = defineProps<{ path: Path }>()
const [status, at] = useEntry<Status>(props)
const fields = computed(() => ({
  resist: { label: 'Resist', note: 'Each hit on it does this much less.', fresh: 1 },
  vulnerable: { label: 'Vulnerable', note: 'Each hit on it does this much more.', fresh: 1 },
  damageType: {
    label: 'Only against one damage type',
    isBarred: !status.value.resist && !status.value.vulnerable,
  },
  damage: { label: 'Damage each turn', note: 'It takes this as its turn ends.', fresh: 1 },
  noMove: { label: 'Cannot move', fresh: true },
  noAction: { label: 'Cannot act or attack', fresh: true },
  aimed: { label: 'Aims well', note: 'With a weapon, one black die is white.', fresh: true },
}))
</script>

<template>
  <NameField :path />
  <ChoiceField :path="at('lasts')" label="Wears off" :options="LASTS" usual="always" />
  <MoreFields :path :fields :offer="() => 'Add what it does'">
    <template #damageType="field"><DamageTypeField v-bind="field" /></template>
  </MoreFields>
</template>
