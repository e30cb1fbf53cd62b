<script setup lang="ts">
import { setField, toggled } from '@shared/level/edits'
import type { Path } from '@shared/level/path'
import { fightSpaces } from '@shared/rulesets/escape/engine/station'
import { LIVES } from '@shared/rulesets/escape/numbers'
import { WEAPONS, type Weapon } from '@shared/rulesets/escape/schema'
import { capitalised, listedBriefly } from '@shared/text'
import { computed } from 'vue'
import CheckField from '../../../../edit/fields/CheckField.vue'
import CheckInput from '../../../../edit/fields/CheckInput.vue'
import NameField from '../../../../edit/fields/NameField.vue'
import { useEscape } from '../../document'
import SpaceField from './SpaceField.vue'

const props = defineProps<{ path: Path }>()
const doc = useEscape()
const index = computed(() => props.path[1] as number)
const weapons = computed(() => doc.level.enemies[index.value].weapons)
const fights = computed(() => fightSpaces(doc.level, index.value).map(({ space }) => space))

const toggle = (weapon: Weapon) =>
  doc.edit('Change weapons', (level) =>
    setField(level, [...props.path, 'weapons'], toggled(weapons.value, weapon).sort()),
  )
</script>

<template>
  <div class="columns"><NameField :path="path" /><SpaceField :path="path" /></div>
  <div class="columns" role="group" aria-label="Weapons">
    <CheckInput
      v-for="weapon in WEAPONS"
      :key="weapon"
      :label="capitalised(weapon)"
      :value="weapons.includes(weapon)"
      @choose="toggle(weapon)"
    />
  </div>
  <CheckField
    :path="[...path, 'boss']"
    label="Boss"
    :note="`It takes ${LIVES.boss} wounds to defeat, not ${LIVES.enemy}.`"
  />
  <p v-if="fights.length > 0" class="soft">Fights start on {{ listedBriefly(fights, 12) }}.</p>
  <p v-else class="soft">No space is in its range and view at the start.</p>
</template>
