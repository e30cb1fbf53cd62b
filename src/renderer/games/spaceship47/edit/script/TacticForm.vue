<script setup lang="ts">
import { changeField, useEntry } from '@renderer/features/edit/fields/binding'
import ChoiceField from '@renderer/features/edit/fields/ChoiceField.vue'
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
import { likelySection } from '../options'
import ConditionField from './ConditionField.vue'
import WordingField from './WordingField.vue'

const MOVES = Object.entries(MOVE_TRAITS).map(
  ([kind, { verb, route }]) => [kind, `${capitalised(verb)}${route ? '…' : ''}`] as const,
)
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

function setMove(kind: string) {
  const { route } = MOVE_TRAITS[kind as MoveKind]
  const sections = waypointsOf(tactic.value.move)
  const move = route
    ? { [kind]: route.shape === 'one' ? (sections[0] ?? likelySection()) : sections }
    : kind
  changeField('Change move', at('move'), move)
}
</script>

<template>
  <WordingField
    :path
    :sentence="tacticText(asPlayed(tactic, type))"
    :rule="tacticRule(tactic, type)"
  />
  <ConditionField :path="at('when')" in-tactic />
  <div class="columns">
    <ChoiceInput label="Move" :value="moveKind" :options="MOVES" @update:value="setMove" />
    <ChoiceField
      :path="at('target')"
      label="Attack"
      :options="TARGETS"
      usual="nearest"
      class="wide"
    />
  </div>
  <p v-if="traits.meaning" class="soft">{{ traits.meaning }}</p>
  <SectionsField
    v-if="traits.route"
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
</template>
