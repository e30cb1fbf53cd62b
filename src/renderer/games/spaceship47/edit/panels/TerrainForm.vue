<script setup lang="ts">
import { changeField, useEntry } from '@renderer/features/edit/fields/binding'
import MoreFields from '@renderer/features/edit/fields/MoreFields.vue'
import NameField from '@renderer/features/edit/fields/NameField.vue'
import NumberField from '@renderer/features/edit/fields/NumberField.vue'
import SectionsField from '@renderer/features/edit/fields/SectionsField.vue'
import ChoiceInput from '@renderer/ui/ChoiceInput.vue'
import type { Path } from '@shared/format/path'
import type { Terrain } from '@shared/games/spaceship47/model/schema'
import { rollOptions } from '../options'

const CLEAR = { attribute: 'physique', difficulty: 1 }
const FIELDS = {
  cover: { label: 'Gives cover', note: 'It stops shots from afar.', fresh: true },
  damage: { label: 'Damage each round', note: 'Everyone in it takes this.', fresh: 1 },
  spreads: { label: 'Spreads', note: 'To one more section each round.', fresh: true },
  trap: { label: 'Damage as a trap', note: 'Once, to an enemy that moves in.', fresh: 2 },
  clear: { label: 'Heroes can clear it', note: 'With an action and a roll.', fresh: CLEAR },
}

const props = defineProps<{ path: Path }>()
const [terrain, at] = useEntry<Terrain>(props)

function setRoll(attribute: string) {
  const clear = attribute ? { ...(terrain.value.clear ?? CLEAR), attribute } : undefined
  changeField('Change how it is cleared', at('clear'), clear)
}
</script>

<template>
  <NameField :path />
  <SectionsField :path="at('sections')" label="At the start it is in" optional />
  <MoreFields :path :fields="FIELDS" :offer="() => 'Add what it does'">
    <template #clear>
      <div class="columns">
        <ChoiceInput
          label="To clear it, a Hero rolls"
          :value="terrain.clear?.attribute ?? ''"
          :options="rollOptions('It cannot be cleared')"
          class="wide"
          @update:value="setRoll"
        />
        <NumberField v-if="terrain.clear" :path="at('clear', 'difficulty')" label="Difficulty" />
      </div>
    </template>
  </MoreFields>
</template>
