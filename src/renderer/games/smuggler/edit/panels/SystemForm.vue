<script setup lang="ts">
import CheckField from '@renderer/features/edit/fields/CheckField.vue'
import LinkedTo from '@renderer/features/edit/fields/LinkedTo.vue'
import NameField from '@renderer/features/edit/fields/NameField.vue'
import NumberField from '@renderer/features/edit/fields/NumberField.vue'
import PlaceFields from '@renderer/features/edit/fields/PlaceFields.vue'
import TextField from '@renderer/features/edit/fields/TextField.vue'
import CheckInput from '@renderer/ui/CheckInput.vue'
import ChoiceInput from '@renderer/ui/ChoiceInput.vue'
import { listed } from '@shared/base/text'
import { setField, toggled, unlessEmpty } from '@shared/format/edits'
import type { Path } from '@shared/format/path'
import { SIGNS } from '@shared/games/smuggler/drawing/signs'
import { withHazard } from '@shared/games/smuggler/edits/systems'
import { RANGES } from '@shared/games/smuggler/model/schema'
import { HAZARDS, SYSTEM_TYPES, type SystemType } from '@shared/games/smuggler/model/terms'
import { HAZARD_NAMES } from '@shared/games/smuggler/model/words'
import { computed } from 'vue'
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
