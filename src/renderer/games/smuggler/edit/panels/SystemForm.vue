<script setup lang="ts">
import { changeField, useEntry } from '@renderer/features/edit/fields/binding'
import CheckField from '@renderer/features/edit/fields/CheckField.vue'
import LinkedTo from '@renderer/features/edit/fields/LinkedTo.vue'
import NumberField from '@renderer/features/edit/fields/NumberField.vue'
import SectionFields from '@renderer/features/edit/panels/SectionFields.vue'
import CheckInput from '@renderer/ui/CheckInput.vue'
import CheckList from '@renderer/ui/CheckList.vue'
import ChoiceInput from '@renderer/ui/ChoiceInput.vue'
import { listed } from '@shared/base/text'
import { toggled, unlessEmpty } from '@shared/format/edits'
import type { Path } from '@shared/format/path'
import { SIGNS } from '@shared/games/smuggler/drawing/signs'
import { withHazard } from '@shared/games/smuggler/edits/systems'
import type { System } from '@shared/games/smuggler/model/schema'
import { HAZARDS, SYSTEM_TYPES, type SystemType } from '@shared/games/smuggler/model/terms'
import { HAZARD_NAMES } from '@shared/games/smuggler/model/words'
import { computed } from 'vue'
import { useSmuggler } from '../../document'
import { TIPS } from '../placing'

const props = defineProps<{ path: Path }>()
const doc = useSmuggler()
const [system, at] = useEntry<System>(props)
const locals = computed(() =>
  doc.level.crew.filter(({ home }) => home === system.value.id).map(({ name }) => name),
)

function setKind(kind: string) {
  const hazard = HAZARDS.find((it) => it === kind)
  changeField('Change the system', props.path, withHazard(system.value, hazard))
}
const describe = (type: SystemType) => ({ label: SIGNS[type].name, title: TIPS[type] })
const toggleType = (type: SystemType) =>
  changeField('Change types', at('types'), unlessEmpty(toggled(system.value.types, type)))
function toggleStart() {
  const systems = toggled(doc.level.start.systems, system.value.id)
  changeField('Change the start', ['start', 'systems'], unlessEmpty(systems))
}
</script>

<template>
  <SectionFields :path>
    <ChoiceInput
      label="What is here"
      :value="system.hazard ?? 'planet'"
      :options="{ planet: 'A planet', ...HAZARD_NAMES }"
      @update:value="setKind"
    />
    <p v-if="system.hazard" class="soft">{{ TIPS[system.hazard] }}</p>
    <template v-else>
      <fieldset>
        <legend class="field-label">Types</legend>
        <div class="types">
          <CheckList :items="SYSTEM_TYPES" :ticked="system.types" :describe @toggle="toggleType" />
        </div>
      </fieldset>
      <p v-if="system.types?.includes('wilderness')" class="soft">Wilderness has no spaceport.</p>
      <NumberField
        v-else
        :path="at('repairs')"
        label="Repairs that its port makes in a day"
        when-empty="0"
      />
      <CheckField
        :path="at('blockade')"
        label="Blockade"
        note="Every Entanglement here is a fight."
      />
      <CheckInput
        label="A starting planet"
        note="With none ticked, a captain may start on any."
        :value="doc.level.start.systems?.includes(system.id) ?? false"
        @update:value="toggleStart"
      />
      <p v-if="locals.length > 0" class="soft">Home of {{ listed(locals) }}.</p>
    </template>
    <LinkedTo :id="system.id" />
  </SectionFields>
</template>

<style scoped>
.types {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(7.5rem, 1fr));
}
</style>
