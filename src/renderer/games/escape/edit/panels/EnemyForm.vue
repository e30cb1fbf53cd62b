<script setup lang="ts">
import { changeField } from '@renderer/features/edit/fields/binding'
import CheckField from '@renderer/features/edit/fields/CheckField.vue'
import NameField from '@renderer/features/edit/fields/NameField.vue'
import CheckInput from '@renderer/ui/CheckInput.vue'
import { capitalised, listedBriefly } from '@shared/base/text'
import { toggled } from '@shared/format/edits'
import type { Path } from '@shared/format/path'
import { fightSpaces } from '@shared/games/escape/engine/station'
import { LIVES } from '@shared/games/escape/model/numbers'
import { WEAPONS, type Weapon } from '@shared/games/escape/model/schema'
import { computed } from 'vue'
import { useEscape } from '../../document'
import SpaceField from './SpaceField.vue'

const props = defineProps<{ path: Path }>()
const doc = useEscape()
const index = computed(() => props.path[1] as number)
const weapons = computed(() => doc.level.enemies[index.value].weapons)
const fights = computed(() => fightSpaces(doc.level, index.value).map(({ space }) => space))

const toggle = (weapon: Weapon) =>
  changeField('Change weapons', [...props.path, 'weapons'], toggled(weapons.value, weapon).sort())
</script>

<template>
  <div class="columns"><NameField :path="path" /><SpaceField :path="path" /></div>
  <div class="columns" role="group" aria-label="Weapons">
    <CheckInput
      v-for="weapon in WEAPONS"
      :key="weapon"
      :label="capitalised(weapon)"
      :value="weapons.includes(weapon)"
      @update:value="toggle(weapon)"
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
