<script setup lang="ts">
import { X } from '@lucide/vue'
import { changeField, useEntry } from '@renderer/features/edit/fields/binding'
import ChoiceField from '@renderer/features/edit/fields/ChoiceField.vue'
import MoreFields from '@renderer/features/edit/fields/MoreFields.vue'
import NameField from '@renderer/features/edit/fields/NameField.vue'
import NumberField from '@renderer/features/edit/fields/NumberField.vue'
import ChoiceInput from '@renderer/ui/ChoiceInput.vue'
import IconButton from '@renderer/ui/IconButton.vue'
import type { Path } from '@shared/format/path'
import { withAim } from '@shared/games/spaceship47/edits/entries'
import { DEFENCES, type Power } from '@shared/games/spaceship47/model/schema'
import { canRoll } from '@shared/games/spaceship47/model/scripts'
import { computed } from 'vue'
import { rollOptions, wordOptions } from '../options'
import { optionalEffects } from '../script/effect-offers'
import EffectList from '../script/EffectList.vue'

type Labels<Key extends 'takes' | 'aim' | 'reach'> = Record<NonNullable<Power[Key]>, string>

const TAKES: Labels<'takes'> = { action: 'The action', move: 'The move' }
const AIMS: Labels<'aim'> = {
  self: 'Its own Hero',
  hero: 'A Hero',
  enemy: 'An enemy',
  section: 'A section',
}
const REACHES: Labels<'reach'> = {
  targetable: 'Any that it can target',
  joined: 'Its own or a joined one',
  own: 'Only its own',
}

const props = defineProps<{ path: Path }>()
const [power, at] = useEntry<Power>(props)
const aim = computed(() => power.value.aim ?? 'self')
const fields = computed(() => ({
  critical: {
    ...optionalEffects(at('critical'), 'On a critical instead'),
    isShown: !!power.value.critical,
    isBarred: !power.value.roll,
  },
}))

function setRoll(attribute: string) {
  const { roll, critical, ...plain } = power.value
  const against = roll?.against ?? 'reflex'
  const next = attribute ? { ...power.value, roll: { attribute, against } } : plain
  changeField('Change the roll', props.path, next)
}
</script>

<template>
  <NameField :path />
  <div class="columns">
    <ChoiceField :path="at('takes')" label="Takes" :options="TAKES" usual="action" />
    <NumberField :path="at('uses')" label="Uses" when-empty="No limit" />
  </div>
  <div class="columns">
    <ChoiceInput
      label="Aimed at"
      :value="aim"
      :options="AIMS"
      :data-path="at('aim')"
      @update:value="changeField('Change the aim', path, withAim(power, $event))"
    />
    <ChoiceField
      v-if="aim !== 'self'"
      :path="at('reach')"
      label="Sections in reach"
      :options="REACHES"
      usual="targetable"
      class="wide"
    />
  </div>
  <div v-if="canRoll(power) || power.roll" class="columns" :data-path="at('roll')">
    <ChoiceInput
      label="The Hero rolls"
      :value="power.roll?.attribute ?? ''"
      :options="rollOptions('Nothing: it always works')"
      @update:value="setRoll"
    />
    <ChoiceField
      v-if="power.roll"
      :path="at('roll', 'against')"
      label="Against"
      :options="wordOptions(DEFENCES)"
    />
  </div>
  <EffectList :path="at('then')" :label="power.roll ? 'On a success' : 'Then'" />
  <MoreFields :path :fields>
    <template #critical="field"
      ><EffectList v-bind="field"
        ><IconButton
          v-if="power.critical"
          label="Treat a critical as a success"
          :icon="X"
          @click="changeField('Remove the critical', field.path, undefined)" /></EffectList
    ></template>
  </MoreFields>
</template>
