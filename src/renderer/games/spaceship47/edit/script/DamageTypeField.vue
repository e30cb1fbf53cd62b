<script setup lang="ts">
// Free text, which must be spelt alike on a weapon and on the armour that resists it.
import TextField from '@renderer/features/edit/fields/TextField.vue'
import { unique } from '@shared/base/lists'
import type { Path } from '@shared/format/path'
import { STATUS_PRESETS } from '@shared/games/spaceship47/edits/rule-presets'
import { computed } from 'vue'
import { useSpaceship47 } from '../../document'

defineProps<{ path: Path; label: string }>()
const doc = useSpaceship47()
const suggestions = computed(() => {
  const { weapons, enemyTypes, statuses = [] } = doc.level
  const attacks = enemyTypes.flatMap(({ attacks = [] }) => attacks)
  const all = [...weapons, ...attacks, ...statuses, ...STATUS_PRESETS.map(({ entry }) => entry)]
  return unique(all.flatMap(({ damageType }) => damageType ?? []))
})
</script>

<template>
  <TextField :path :label :suggestions placeholder="Such as Thermal" />
</template>
