<script setup lang="ts">
import CheckField from '@renderer/features/edit/fields/CheckField.vue'
import ChoiceField from '@renderer/features/edit/fields/ChoiceField.vue'
import NumberField from '@renderer/features/edit/fields/NumberField.vue'
import PartBox from '@renderer/features/edit/fields/PartBox.vue'
import { asOptions, type Options } from '@renderer/ui/options'
import { capitalised } from '@shared/base/text'
import type { Path } from '@shared/format/path'
import { EFFECTS, effectText, type EffectField } from '@shared/games/smuggler/model/effect-kinds'
import { TABLES, type Effect, type TableId } from '@shared/games/smuggler/model/tables'
import {
  HEIGHTS,
  PART_TEXTS,
  PARTS,
  RANGES,
  SIDE_TABLES,
  SIDES,
} from '@shared/games/smuggler/model/terms'
import { HEIGHT_NAMES } from '@shared/games/smuggler/model/words'
import { computed } from 'vue'

const CHOICES: Partial<Record<EffectField, { options: Options; usual: string }>> = {
  part: {
    options: [['', 'Any, at random'], ...PARTS.map((it) => [it, PART_TEXTS[it].name] as const)],
    usual: '',
  },
  table: { options: SIDE_TABLES.map((it) => [it, TABLES[it].title] as const), usual: 'duel' },
  height: {
    options: HEIGHTS.map((it) => [it, capitalised(HEIGHT_NAMES[it])] as const),
    usual: 'slot',
  },
  side: { options: asOptions(SIDES, capitalised), usual: 'fore' },
}

const props = defineProps<{ path: Path; effect: Effect; table: TableId }>()
const info = computed(() => EFFECTS[props.effect.kind])

/** Without those that would change nothing. */
const fields = computed(() => {
  const { kind, part } = props.effect
  const hasNoAmount =
    (kind === 'kill' && props.table !== 'trooperTarget') || (kind === 'damage' && part)
  const all = Object.entries(info.value.fields) as [EffectField, string][]
  return all.filter(([key]) => !hasNoAmount || (key !== 'amount' && key !== 'dice'))
})

function numberFor(key: EffectField) {
  if (key !== 'amount') return { whenEmpty: key === 'dice' ? 'No dice' : '0' }
  const { inCredits, signed } = info.value
  const range = inCredits ? RANGES.credits : signed ? RANGES.total : RANGES.count
  return { range, whenEmpty: '1' }
}
</script>

<template>
  <PartBox :path :name="info.title">
    <p class="soft">{{ capitalised(effectText(effect, table)) }}.</p>
    <div v-if="fields.length > 0" class="columns">
      <template v-for="[key, label] in fields" :key>
        <ChoiceField
          v-if="CHOICES[key]"
          :path="[...path, key]"
          :label
          v-bind="CHOICES[key]!"
          class="wide"
        />
        <NumberField v-else :path="[...path, key]" :label v-bind="numberFor(key)" />
      </template>
    </div>
    <CheckField :path="[...path, 'once']" label="Only a captain’s first time" />
  </PartBox>
</template>
