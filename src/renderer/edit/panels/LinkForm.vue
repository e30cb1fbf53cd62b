<script setup lang="ts">
import { setField } from '@shared/level/edits'
import { RANGES } from '@shared/level/limits'
import { valueAt, type Path } from '@shared/level/path'
import type { Link } from '@shared/map/schema'
import { crossingChances } from '@shared/rulesets/spaceship47/overlays'
import { percent } from '@shared/text'
import { computed } from 'vue'
import { useDocument } from '../../shell/document'
import ChoiceField from '../fields/ChoiceField.vue'
import ChoiceInput from '../fields/ChoiceInput.vue'
import NumberField from '../fields/NumberField.vue'
import TextField from '../fields/TextField.vue'
import { LINK_STATE_OPTIONS } from './options'

const props = defineProps<{ path: Path }>()
const doc = useDocument()
const link = computed(() => valueAt(doc.level, props.path) as Link)

const directions = computed(() => {
  const [a, b] = link.value.between
  return { both: 'Both ways', forward: `Only from ${a} to ${b}`, back: `Only from ${b} to ${a}` }
})

function setDirection(direction: string) {
  const { oneWay, ...next } = link.value
  if (direction === 'back') {
    next.between = [next.between[1], next.between[0]]
    if (next.via) next.via = next.via.toReversed()
  }
  doc.edit('Change direction', (level) =>
    setField(level, props.path, direction === 'both' ? next : { ...next, oneWay: true }),
  )
}
</script>

<template>
  <div class="columns">
    <NumberField
      :path="[...path, 'physique']"
      label="Physique difficulty"
      :range="RANGES.dice"
      when-empty="None"
    />
    <TextField :path="[...path, 'label']" label="Label" placeholder="Such as “crates”" />
  </div>
  <ChoiceField
    :path="[...path, 'state']"
    label="At the start it is"
    :options="LINK_STATE_OPTIONS"
    usual="open"
  />
  <ChoiceInput
    label="Direction"
    :value="link.oneWay ? 'forward' : 'both'"
    :options="directions"
    @choose="setDirection"
  />
  <div v-if="link.physique" class="group stack tight">
    <h3>Chance to cross</h3>
    <p v-for="{ name, chance, why } in crossingChances(doc.level, link)" :key="name" class="row">
      <span class="grow"
        >{{ name }} <span v-if="why" class="soft">({{ why }})</span></span
      >
      <strong>{{ percent(chance) }}</strong>
    </p>
  </div>
</template>
