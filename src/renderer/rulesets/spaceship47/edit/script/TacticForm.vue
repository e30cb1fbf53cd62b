<script setup lang="ts">
import { setField } from '@shared/level/edits'
import { valueAt, type Path } from '@shared/level/path'
import { waypointsOf } from '@shared/rulesets/spaceship47/engine/mission'
import type { EnemyType } from '@shared/rulesets/spaceship47/schema'
import type { Tactic } from '@shared/rulesets/spaceship47/script-schema'
import { tacticText } from '@shared/rulesets/spaceship47/words'
import { computed } from 'vue'
import { useSpaceship47 } from '../../document'
import ChoiceField from '../../../../edit/fields/ChoiceField.vue'
import ChoiceInput from '../../../../edit/fields/ChoiceInput.vue'
import SectionsField from '../../../../edit/fields/SectionsField.vue'
import { likelySection } from '../panels/options'
import ConditionField from './ConditionField.vue'

const MOVES = {
  hold: 'Hold',
  approach: 'Approach',
  flee: 'Flee',
  skirmish: 'Skirmish',
  goTo: 'Go to…',
  patrol: 'Patrol…',
}
const MEANINGS: Record<string, string> = {
  approach: 'It closes in until its attack reaches a Hero.',
  skirmish: 'It keeps as far off as it can while its attack still reaches.',
}
const TARGETS = {
  nearest: 'The nearest Hero',
  weakest: 'The weakest Hero',
  strongest: 'The strongest Hero',
  none: 'No one',
}

const props = defineProps<{ path: Path; type: EnemyType }>()
const doc = useSpaceship47()
const tactic = computed(() => valueAt(doc.level, props.path) as Tactic)
const moveKind = computed(() => {
  const { move = 'hold' } = tactic.value
  return typeof move === 'string' ? move : 'goTo' in move ? 'goTo' : 'patrol'
})
const attacks = computed(() => (props.type.attacks ?? []).map(({ name }) => [name, name] as const))

function setMove(kind: string) {
  const route = waypointsOf(tactic.value.move ?? 'hold')
  const move =
    kind === 'goTo'
      ? { goTo: route[0] ?? likelySection() }
      : kind === 'patrol'
        ? { patrol: route }
        : kind
  doc.edit('Change move', (level) => setField(level, [...props.path, 'move'], move))
}
</script>

<template>
  <p>{{ tacticText(tactic) }}</p>
  <ConditionField :path="[...path, 'when']" in-tactic />
  <div class="columns">
    <ChoiceInput label="Move" :value="moveKind" :options="MOVES" @choose="setMove" />
    <ChoiceField
      :path="[...path, 'target']"
      label="Attack"
      :options="TARGETS"
      usual="nearest"
      class="wide"
    />
  </div>
  <p v-if="MEANINGS[moveKind]" class="soft">{{ MEANINGS[moveKind] }}</p>
  <SectionsField
    v-if="moveKind === 'goTo'"
    :path="[...path, 'move', 'goTo']"
    label="Destination"
    shape="one"
  />
  <SectionsField
    v-if="moveKind === 'patrol'"
    :path="[...path, 'move', 'patrol']"
    label="Patrol route"
    shape="route"
    eager
  />
  <ChoiceField
    v-if="attacks.length > 1 || tactic.attack !== undefined"
    :path="[...path, 'attack']"
    label="With"
    :options="[['', 'Its first attack'], ...attacks]"
    usual=""
  />
</template>
