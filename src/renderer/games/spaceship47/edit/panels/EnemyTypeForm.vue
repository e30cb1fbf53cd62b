<script setup lang="ts">
import { appendEntry, changeField, useEntry } from '@renderer/features/edit/fields/binding'
import CheckField from '@renderer/features/edit/fields/CheckField.vue'
import MoreFields from '@renderer/features/edit/fields/MoreFields.vue'
import NameField from '@renderer/features/edit/fields/NameField.vue'
import NumberField from '@renderer/features/edit/fields/NumberField.vue'
import PartBox from '@renderer/features/edit/fields/PartBox.vue'
import TextField from '@renderer/features/edit/fields/TextField.vue'
import { usePanel } from '@renderer/features/edit/panel'
import PortraitPicker from '@renderer/features/edit/panels/PortraitPicker.vue'
import AddMenu, { type Addition } from '@renderer/ui/AddMenu.vue'
import { capitalised } from '@shared/base/text'
import type { Path } from '@shared/format/path'
import { tokensOf } from '@shared/games/spaceship47/drawing/tokens'
import { nameFor } from '@shared/games/spaceship47/edits/add'
import { TACTICS } from '@shared/games/spaceship47/model/presets'
import {
  DEFENCES,
  type Attack,
  type EnemyType,
  type Tactic,
} from '@shared/games/spaceship47/model/schema'
import {
  alwaysApplies,
  attackText,
  tacticsText,
  tacticText,
} from '@shared/games/spaceship47/model/words'
import { computed } from 'vue'
import { useSpaceship47 } from '../../document'
import { heldAt } from '../rule-lists'
import HeldRules from '../script/HeldRules.vue'
import TacticForm from '../script/TacticForm.vue'
import AttackForm from './AttackForm.vue'

const props = defineProps<{ path: Path }>()
const [doc, panel] = [useSpaceship47(), usePanel()]
const [type, at] = useEntry<EnemyType>(props)
const statuses = computed(() => heldAt('statuses', at('statuses')))

function addAttack() {
  const name = nameFor(doc.level, 'attack', 'Blaster', type.value.name)
  const attack: Attack = { name, kind: 'ranged', strength: 2, against: 'vision', damage: 1 }
  appendEntry('Add attack', at('attacks'), attack)
  panel.unfold(at('attacks', type.value.attacks!.length - 1))
}

function setTactics(label: string, tactics: Tactic[], unfolded: number) {
  changeField(label, at('tactics'), tactics)
  panel.unfold(at('tactics', unfolded))
}

/** After a tactic that always applies it would never be reached, so it goes before, with a condition. */
function addTactic() {
  const { tactics = [] } = type.value
  const last = tactics.findIndex(alwaysApplies)
  const [place, tactic]: [number, Tactic] =
    last < 0
      ? [tactics.length, { move: 'approach' }]
      : [last, { when: { healthAtMost: 1 }, move: 'flee' }]
  setTactics('Add tactic', tactics.toSpliced(place, 0, tactic), place)
}

const presets = Object.entries(TACTICS).map(([label, tactics]): Addition => ({
  label,
  note: tactics.map(tacticText).join(' '),
  // A patrol's last tactic asks for its route.
  add: () => setTactics(`Use the ${label} tactics`, tactics, tactics.length - 1),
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
  <MoreFields
    :path
    :fields="{ statuses: { label: 'Armour and statuses', choices: statuses.choices } }"
  >
    <template #statuses="{ label }"><HeldRules :label :held="statuses" /></template>
  </MoreFields>

  <div class="stack tight">
    <h3>Attacks</h3>
    <PartBox
      v-for="(attack, index) in type.attacks"
      :key="index"
      :path="at('attacks', index)"
      :name="`attack ${index + 1}`"
      :sentence="type.attacks!.length > 1 ? `${attack.name}. ${attackText(attack)}` : undefined"
    >
      <AttackForm :path="at('attacks', index)" />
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
      :sentence="type.tactics!.length > 1 ? tacticsText(type)[index] : undefined"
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
