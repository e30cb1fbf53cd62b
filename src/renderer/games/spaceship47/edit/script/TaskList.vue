<script setup lang="ts">
import ChoiceField from '@renderer/features/edit/fields/ChoiceField.vue'
import EntryList from '@renderer/features/edit/fields/EntryList.vue'
import MoreFields from '@renderer/features/edit/fields/MoreFields.vue'
import NameField from '@renderer/features/edit/fields/NameField.vue'
import NumberField from '@renderer/features/edit/fields/NumberField.vue'
import SectionsField from '@renderer/features/edit/fields/SectionsField.vue'
import AddMenu from '@renderer/ui/AddMenu.vue'
import type { Path } from '@shared/format/path'
import { nameFor } from '@shared/games/spaceship47/edits/add'
import { taskText } from '@shared/games/spaceship47/model/words'
import { useSpaceship47 } from '../../document'
import { addEntry } from '../add-entry'
import { ATTRIBUTE_OPTIONS, likelySection } from '../options'
import ConditionField from './ConditionField.vue'
import { optionalEffects } from './effect-offers'
import EffectList from './EffectList.vue'

const doc = useSpaceship47()

const fieldsOf = (path: Path) => ({
  then: optionalEffects([...path, 'then'], 'On a success'),
  onFailure: optionalEffects([...path, 'onFailure'], 'On a failure'),
  repeat: { label: 'It can be done again', fresh: true },
})

function add() {
  const name = nameFor(doc.level, 'task', 'Hack the console')
  addEntry('tasks', 'task', {
    name,
    section: likelySection(),
    attribute: 'intelligence',
    difficulty: 2,
  })
}
</script>

<template>
  <div>
    <h2>Tasks</h2>
    <p v-if="doc.level.tasks.length === 0" class="soft">
      Something for a Hero to roll for: hack a door, free a prisoner.
    </p>
    <EntryList v-slot="{ entry: task, path, at }" list="tasks" :summary="taskText" ordered>
      <NameField :path />
      <SectionsField :path="at('section')" label="Section" shape="one" />
      <div class="columns">
        <ChoiceField
          :path="at('attribute')"
          label="The Hero rolls"
          :options="ATTRIBUTE_OPTIONS"
          class="wide"
        />
        <NumberField :path="at('difficulty')" label="Difficulty" />
      </div>
      <div class="stack tight">
        <h3>It can be tried {{ task.when ? 'only when' : 'at any time' }}</h3>
        <ConditionField :path="at('when')" />
      </div>
      <MoreFields :path :fields="fieldsOf(path)">
        <template #then="field"><EffectList v-bind="field" /></template>
        <template #onFailure="field"><EffectList v-bind="field" /></template>
      </MoreFields>
    </EntryList>
    <AddMenu label="Add a task" :add />
  </div>
</template>
