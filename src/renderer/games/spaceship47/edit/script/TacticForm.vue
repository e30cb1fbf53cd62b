<script setup lang="ts">
import { changeField, useEntry } from '@renderer/features/edit/fields/binding'
import ChoiceField from '@renderer/features/edit/fields/ChoiceField.vue'
import MoreFields from '@renderer/features/edit/fields/MoreFields.vue'
import NumberField from '@renderer/features/edit/fields/NumberField.vue'
import SectionsField from '@renderer/features/edit/fields/SectionsField.vue'
import ChoiceInput from '@renderer/ui/ChoiceInput.vue'
import { capitalised } from '@shared/base/text'
import type { Path } from '@shared/format/path'
import {
  MOVE_TRAITS,
  moveKindOf,
  waypointsOf,
  type MoveKind,
} from '@shared/games/spaceship47/model/move-kinds'
import type { EnemyType, Tactic } from '@shared/games/spaceship47/model/schema'
import { tacticRule } from '@shared/games/spaceship47/model/wording'
import { asPlayed, tacticText } from '@shared/games/spaceship47/model/words'
import { computed } from 'vue'
import { firstName, likelySection, nameOptions } from '../options'
import ConditionField from './ConditionField.vue'
import { optionalEffects } from './effect-offers'
import EffectList from './EffectList.vue'
import WordingField from './WordingField.vue'

const OWN_ROUTE = 'own route'
const MOVES = Object.entries(MOVE_TRAITS).flatMap(([kind, { verb, route }]) => [
  [kind, `${capitalised(verb)}${route ? '…' : ''}`] as const,
  ...(kind === 'patrol' ? [[OWN_ROUTE, 'Patrol its own route'] as const] : []),
])
const TARGETS = {
  nearest: 'The nearest Hero',
  weakest: 'The weakest Hero',
  strongest: 'The strongest Hero',
  none: 'No one',
}

const props = defineProps<{ path: Path; type: EnemyType }>()
const [tactic, at] = useEntry<Tactic>(props)
const moveKind = computed(() => moveKindOf(tactic.value.move))
const traits = computed(() => MOVE_TRAITS[moveKind.value])
const attacks = computed(() => (props.type.attacks ?? []).map(({ name }) => [name, name] as const))

const fields = computed(() => ({
  chance: { label: 'Chance, in 6', note: 'It applies only this often.', fresh: 3 },
  then: optionalEffects(at('then'), 'After it has moved and attacked'),
}))

function moveOf(kind: string) {
  if (kind === OWN_ROUTE) return 'patrol'
  const sections = waypointsOf(tactic.value.move)
  switch (MOVE_TRAITS[kind as MoveKind].route?.shape) {
    case undefined:
      return kind
    case 'one':
      return { [kind]: sections[0] ?? likelySection() }
    case 'route':
      return { [kind]: sections }
    case 'hero':
      return { [kind]: firstName('hero', 'a Hero') }
  }
}
</script>

<template>
  <WordingField
    :path
    :sentence="tacticText(asPlayed(tactic, type))"
    :rule="tacticRule(tactic, type)"
  />
  <ConditionField :path="at('when')" />
  <div class="columns">
    <ChoiceInput
      label="Move"
      :value="tactic.move === 'patrol' ? OWN_ROUTE : moveKind"
      :options="MOVES"
      :data-path="at('move')"
      @update:value="changeField('Change move', at('move'), moveOf($event))"
    />
    <ChoiceField
      :path="at('target')"
      label="Attack"
      :options="TARGETS"
      usual="nearest"
      class="wide"
    />
  </div>
  <p v-if="traits.meaning" class="soft">{{ traits.meaning }}</p>
  <p v-if="tactic.move === 'patrol'" class="soft">
    Select each enemy on the map to give it a route. One that has none holds.
  </p>
  <ChoiceField
    v-else-if="traits.route?.shape === 'hero'"
    :path="at('move', moveKind)"
    :label="traits.route.label"
    :options="nameOptions('hero')"
  />
  <SectionsField
    v-else-if="traits.route"
    :key="moveKind"
    :path="at('move', moveKind)"
    :label="traits.route.label"
    :shape="traits.route.shape"
    :eager="traits.route.shape === 'route'"
  />
  <ChoiceField
    v-if="attacks.length > 1 || tactic.attack !== undefined"
    :path="at('attack')"
    label="With"
    :options="[['', 'Its first attack'], ...attacks]"
    usual=""
  />
  <MoreFields :path :fields>
    <template #chance="field"><NumberField v-bind="field" when-empty="Always" /></template>
    <template #then="field"><EffectList v-bind="field" /></template>
  </MoreFields>
</template>
