<script setup lang="ts">
import EntryList from '@renderer/features/edit/fields/EntryList.vue'
import AddMenu, { type Addition } from '@renderer/ui/AddMenu.vue'
import CommandButton from '@renderer/ui/CommandButton.vue'
import { addWeapon } from '@shared/games/spaceship47/edits/add'
import { WEAPONS } from '@shared/games/spaceship47/model/presets'
import type { Weapon } from '@shared/games/spaceship47/model/schema'
import { weaponText } from '@shared/games/spaceship47/model/words'
import { useSpaceship47 } from '../../document'
import { addWith } from '../add-entry'
import PowerForm from './PowerForm.vue'
import RuleList from './RuleList.vue'
import StatusForm from './StatusForm.vue'
import WeaponForm from './WeaponForm.vue'

const doc = useSpaceship47()

const summary = (weapon: Weapon) => weaponText(weapon, doc.level.houseRules?.criticalDie)
const additions = WEAPONS.map((weapon): Addition => ({
  label: weapon.name,
  note: weaponText(weapon),
  add: () => addWith('weapons', 'weapon', (level) => addWeapon(level, weapon)),
}))
</script>

<template>
  <div class="stack">
    <div class="stack tight">
      <h2>Weapons</h2>
      <p class="soft">Hand them out on the Heroes tab.</p>
      <EntryList v-slot="{ path }" list="weapons" :summary><WeaponForm :path /></EntryList>
      <AddMenu label="Add a weapon" :additions />
      <CommandButton command="borrow" label="Add from another level…" class="quiet add" />
      <CommandButton command="cast" label="Edit as a table…" class="quiet add" />
    </div>
    <RuleList
      v-slot="{ path }"
      list="powers"
      hint="What a Hero can do in place of a move or an attack: heal, aim, lay a trap."
      ><PowerForm :path
    /></RuleList>
    <RuleList
      v-slot="{ path }"
      list="statuses"
      hint="What a Hero or an enemy wears, suffers or carries: armour, a stun, a keycard."
      ><StatusForm :path
    /></RuleList>
  </div>
</template>
