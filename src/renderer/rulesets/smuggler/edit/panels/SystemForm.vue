<script setup lang="ts">
import { setField, toggled, unlessEmpty } from '@shared/level/edits'
import type { Path } from '@shared/level/path'
import { withHazard } from '@shared/rulesets/smuggler/edits/systems'
import { RANGES } from '@shared/rulesets/smuggler/schema'
import { SIGNS } from '@shared/rulesets/smuggler/signs'
import { HAZARDS, SYSTEM_TYPES, type SystemType } from '@shared/rulesets/smuggler/terms'
import { HAZARD_NAMES } from '@shared/rulesets/smuggler/words'
import { listed } from '@shared/text'
import { computed } from 'vue'
import CheckField from '../../../../edit/fields/CheckField.vue'
import CheckInput from '../../../../edit/fields/CheckInput.vue'
import ChoiceInput from '../../../../edit/fields/ChoiceInput.vue'
import LinkedTo from '../../../../edit/fields/LinkedTo.vue'
import NameField from '../../../../edit/fields/NameField.vue'
import NumberField from '../../../../edit/fields/NumberField.vue'
import PlaceFields from '../../../../edit/fields/PlaceFields.vue'
import TextField from '../../../../edit/fields/TextField.vue'
import { useSmuggler } from '../../document'
import { TIPS } from '../placing'

const props = defineProps<{ path: Path }>()
const doc = useSmuggler()
const system = computed(() => doc.level.map.sections[props.path[2] as number])
const locals = computed(() =>
  doc.level.crew.filter(({ home }) => home === system.value.id).map(({ name }) => name),
)

const set = (what: string, path: Path, value: unknown) =>
  doc.edit(`Change ${what}`, (level) => setField(level, path, value))

function setKind(kind: string) {
  const hazard = HAZARDS.find((it) => it === kind)
  set('the system', props.path, withHazard(system.value, hazard))
}
const toggleType = (type: SystemType) =>
  set('types', [...props.path, 'types'], unlessEmpty(toggled(system.value.types, type)))
const toggleStart = () =>
  set(
    'the start',
    ['start', 'systems'],
    unlessEmpty(toggled(doc.level.start.systems, system.value.id)),
  )
</script>

<template>
  <div class="columns">
    <NameField :path="path" label="Letter" />
    <TextField :path="[...path, 'name']" label="Name" class="wide" placeholder="None" />
  </div>
  <ChoiceInput
    label="What is here"
    :value="system.hazard ?? 'planet'"
    :options="{ planet: 'A planet', ...HAZARD_NAMES }"
    @choose="setKind"
  />
  <p v-if="system.hazard" class="soft">{{ TIPS[system.hazard] }}</p>
  <template v-else>
    <fieldset>
      <legend class="field-label">Types</legend>
      <div class="types">
        <CheckInput
          v-for="type in SYSTEM_TYPES"
          :key="type"
          :label="SIGNS[type].name"
          :title="TIPS[type]"
          :value="system.types?.includes(type) ?? false"
          @choose="toggleType(type)"
        />
      </div>
    </fieldset>
    <p v-if="system.types?.includes('wilderness')" class="soft">Wilderness has no spaceport.</p>
    <NumberField
      v-else
      :path="[...path, 'repairs']"
      label="Repairs that its port makes in a day"
      :range="RANGES.count"
      when-empty="0"
    />
    <CheckField
      :path="[...path, 'blockade']"
      label="Blockade"
      note="Every Entanglement here is a fight."
    />
    <CheckInput
      label="A starting planet"
      note="With none ticked, a captain may start on any."
      :value="doc.level.start.systems?.includes(system.id) ?? false"
      @choose="toggleStart"
    />
    <p v-if="locals.length > 0" class="soft">Home of {{ listed(locals) }}.</p>
  </template>
  <LinkedTo :id="system.id" />
  <PlaceFields :path="path" class="group" />
  <TextField :path="[...path, 'note']" label="Note" :lines="2" />
</template>

<style scoped>
.types {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(7.5rem, 1fr));
}
</style>
