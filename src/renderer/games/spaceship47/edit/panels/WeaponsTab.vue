<script setup lang="ts">
import EntryCard from '@renderer/features/edit/fields/EntryCard.vue'
import AddMenu, { type Addition } from '@renderer/ui/AddMenu.vue'
import CommandButton from '@renderer/ui/CommandButton.vue'
import { addWeapon } from '@shared/games/spaceship47/edits/add'
import { WEAPONS } from '@shared/games/spaceship47/model/presets'
import { weaponText } from '@shared/games/spaceship47/model/words'
import { useSpaceship47 } from '../../document'
import { addWith } from './add-entry'
import WeaponForm from './WeaponForm.vue'

const doc = useSpaceship47()

const additions = WEAPONS.map((weapon): Addition => ({
  label: weapon.name,
  note: weaponText(weapon),
  add: () => addWith('weapons', 'weapon', (level) => addWeapon(level, weapon)),
}))
</script>

<template>
  <div class="stack tight">
    <h2>Weapons</h2>
    <p class="soft">Hand them out on the Heroes tab.</p>
    <EntryCard
      v-for="(weapon, index) in doc.level.weapons"
      :key="index"
      :path="['weapons', index]"
      :name="weapon.name"
      :summary="weaponText(weapon, doc.level.houseRules?.criticalDie)"
    >
      <WeaponForm :path="['weapons', index]" />
    </EntryCard>
    <AddMenu label="Add a weapon" :additions="additions" />
    <CommandButton command="borrow" label="Add from another level…" class="quiet add" />
  </div>
</template>
