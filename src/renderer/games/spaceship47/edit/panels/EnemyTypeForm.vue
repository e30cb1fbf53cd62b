<script setup lang="ts">
import { appendEntry, changeField, useEntry } from '@renderer/features/edit/fields/binding'
import CheckField from '@renderer/features/edit/fields/CheckField.vue'
import ChoiceField from '@renderer/features/edit/fields/ChoiceField.vue'
import NameField from '@renderer/features/edit/fields/NameField.vue'
import NumberField from '@renderer/features/edit/fields/NumberField.vue'
import PartBox from '@renderer/features/edit/fields/PartBox.vue'
import TextField from '@renderer/features/edit/fields/TextField.vue'
import PortraitPicker from '@renderer/features/edit/panels/PortraitPicker.vue'
import AddMenu, { type Addition } from '@renderer/ui/AddMenu.vue'
import { capitalised } from '@shared/base/text'
import type { Path } from '@shared/format/path'
import { tokensOf } from '@shared/games/spaceship47/drawing/tokens'
import { nameFor } from '@shared/games/spaceship47/edits/add'
import { isUnconditional } from '@shared/games/spaceship47/model/condition-kinds'
import { TACTICS } from '@shared/games/spaceship47/model/presets'
import {
  DEFENCES,
  type Attack,
  type EnemyType,
  type Tactic,
} from '@shared/games/spaceship47/model/schema'
import { ATTACK_KINDS } from '@shared/games/spaceship47/model/weapon-kinds'
import { tacticText } from '@shared/games/spaceship47/model/words'
import { useSpaceship47 } from '../../document'
import { ATTRIBUTE_OPTIONS, wordOptions } from '../options'
import TacticForm from '../script/TacticForm.vue'

const props = defineProps<{ path: Path }>()
const doc = useSpaceship47()
const [type, at] = useEntry<EnemyType>(props)

function addAttack() {
  const name = nameFor(doc.level, 'attack', 'Blaster', type.value.name)
  const attack: Attack = { name, kind: 'ranged', strength: 2, against: 'vision', damage: 1 }
  appendEntry('Add attack', at('attacks'), attack)
}

const setTactics = (label: string, tactics: Tactic[]) => changeField(label, at('tactics'), tactics)

/** After a tactic that always applies it would never be reached, so it goes before, with a condition. */
function addTactic() {
  const { tactics = [] } = type.value
  const last = tactics.findIndex(({ when }) => isUnconditional(when))
  setTactics(
    'Add tactic',
    last < 0
      ? [...tactics, { move: 'approach' }]
      : tactics.toSpliced(last, 0, { when: { healthAtMost: 1 }, move: 'flee' }),
  )
}

const presets = Object.entries(TACTICS).map(([label, tactics]): Addition => ({
  label,
  note: tactics.map(tacticText).join(' '),
  add: () => setTactics(`Use the ${label} tactics`, tactics),
}))
</script>

<template>
  <div class="row">
    <PortraitPicker :path :token="tokensOf(doc.level).types.get(type.name)!" />
    <NameField :path class="grow" />
  </div>
  <div class="columns">
    <NumberField :path="at('health')" label="Health" />
    <NumberField
      :path="at('healthPerHero')"
      label="More for each Hero"
      when-empty="0"
      class="wide"
    />
  </div>
  <div class="columns">
    <NumberField v-for="key in DEFENCES" :key :path="at(key)" :label="capitalised(key)" />
  </div>
  <CheckField
    :path="at('agile')"
    label="Agile"
    note="Can cross links that have a Physique difficulty."
  />

  <div class="stack tight">
    <h3>Attacks</h3>
    <PartBox
      v-for="(_, index) in type.attacks"
      :key="index"
      :path="at('attacks', index)"
      :name="`attack ${index + 1}`"
    >
      <div class="columns">
        <NameField :path="at('attacks', index)" class="wide" />
        <ChoiceField
          :path="at('attacks', index, 'kind')"
          label="Kind"
          :options="wordOptions(ATTACK_KINDS)"
        />
      </div>
      <div class="columns figures">
        <NumberField :path="at('attacks', index, 'strength')" label="Strength" />
        <ChoiceField
          :path="at('attacks', index, 'against')"
          label="Against"
          :options="ATTRIBUTE_OPTIONS"
          class="wide"
        />
        <NumberField :path="at('attacks', index, 'damage')" label="Damage" />
      </div>
    </PartBox>
    <AddMenu label="Add an attack" :add="addAttack" />
  </div>

  <div class="stack tight">
    <h3>Tactics</h3>
    <p class="soft">
      It follows the first that applies. If none does, it holds and attacks the nearest Hero.
    </p>
    <PartBox
      v-for="(_, index) in type.tactics"
      :key="index"
      :path="at('tactics', index)"
      :name="`tactic ${index + 1}`"
    >
      <TacticForm :path="at('tactics', index)" :type />
    </PartBox>
    <div class="row wrap">
      <AddMenu label="Add a tactic" :add="addTactic" />
      <AddMenu label="Use a preset" :additions="presets" />
    </div>
  </div>
  <TextField :path="at('note')" label="Note" :lines="2" />
</template>

<style scoped>
.figures > :not(.wide) {
  flex-basis: 3.5rem;
}
</style>
