<script setup lang="ts">
import { changeField, useEntry } from '@renderer/features/edit/fields/binding'
import CheckField from '@renderer/features/edit/fields/CheckField.vue'
import NameField from '@renderer/features/edit/fields/NameField.vue'
import PortraitPicker from '@renderer/features/edit/panels/PortraitPicker.vue'
import CheckList from '@renderer/ui/CheckList.vue'
import { capitalised, listedBriefly } from '@shared/base/text'
import { toggled } from '@shared/format/edits'
import type { Path } from '@shared/format/path'
import { tokensOf } from '@shared/games/escape/drawing/map'
import { fightSpaces } from '@shared/games/escape/engine/station'
import { LIVES } from '@shared/games/escape/model/numbers'
import { WEAPONS, type Enemy, type Weapon } from '@shared/games/escape/model/schema'
import { computed } from 'vue'
import { useEscape } from '../../document'
import SpaceField from './SpaceField.vue'

const props = defineProps<{ path: Path }>()
const doc = useEscape()
const [enemy, at] = useEntry<Enemy>(props)
const fights = computed(() => fightSpaces(doc.level, props.path[1] as number).map((it) => it.space))

const toggle = (weapon: Weapon) =>
  changeField('Change weapons', at('weapons'), toggled(enemy.value.weapons, weapon).sort())
const describe = (weapon: Weapon) => ({ label: capitalised(weapon) })
</script>

<template>
  <div class="columns">
    <PortraitPicker :path :token="tokensOf(doc.level).get(enemy.name)!" /><NameField
      :path
    /><SpaceField :path />
  </div>
  <div class="columns" role="group" aria-label="Weapons">
    <CheckList :items="WEAPONS" :ticked="enemy.weapons" :describe @toggle="toggle" />
  </div>
  <CheckField
    :path="at('boss')"
    label="Boss"
    :note="`It takes ${LIVES.boss} wounds to defeat, not ${LIVES.enemy}.`"
  />
  <p v-if="fights.length > 0" class="soft">Fights start on {{ listedBriefly(fights, 12) }}.</p>
  <p v-else class="soft">No space is in its range and view at the start.</p>
</template>
