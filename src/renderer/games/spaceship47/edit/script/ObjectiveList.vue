<script setup lang="ts">
import { changeField } from '@renderer/features/edit/fields/binding'
import ChoiceField from '@renderer/features/edit/fields/ChoiceField.vue'
import EntryList from '@renderer/features/edit/fields/EntryList.vue'
import MoreFields from '@renderer/features/edit/fields/MoreFields.vue'
import NamesField from '@renderer/features/edit/fields/NamesField.vue'
import NumberField from '@renderer/features/edit/fields/NumberField.vue'
import SectionsField from '@renderer/features/edit/fields/SectionsField.vue'
import TextField from '@renderer/features/edit/fields/TextField.vue'
import AddMenu from '@renderer/ui/AddMenu.vue'
import ChoiceInput from '@renderer/ui/ChoiceInput.vue'
import type { Path } from '@shared/format/path'
import {
  objectiveText,
  type Objective,
  type ObjectiveKind,
  type ObjectiveOf,
} from '@shared/games/spaceship47/model/objective-kinds'
import { namesOf } from '@shared/games/spaceship47/model/references'
import { useSpaceship47 } from '../../document'
import { addEntry } from '../add-entry'
import { firstName, nameOptions } from '../options'
import ConditionField from './ConditionField.vue'

const WHO = { all: 'Every Hero on the map', any: 'Any one Hero', named: 'Certain Heroes or allies' }

const MORE = { bonus: { label: 'Only a bonus', note: 'It is not needed to win.', fresh: true } }

const doc = useSpaceship47()

/** How each objective is offered, and what it starts as. */
const OBJECTIVES: { [Kind in ObjectiveKind]: { label: string; fresh(): ObjectiveOf<Kind> } } = {
  defeat: { label: 'Defeat enemies', fresh: () => ({ kind: 'defeat' }) },
  reach: { label: 'Reach a section', fresh: () => ({ kind: 'reach', sections: [] }) },
  task: {
    label: 'Complete a task',
    fresh: () => ({ kind: 'task', task: firstName('task', 'a task') }),
  },
  survive: { label: 'Survive some rounds', fresh: () => ({ kind: 'survive', rounds: 5 }) },
  when: { label: 'Meet any other condition', fresh: () => ({ kind: 'when', when: {} }) },
}
const additions = Object.values(OBJECTIVES).map(({ label, fresh }) => ({
  label,
  add: () => addEntry('objectives', 'objective', fresh()),
}))

const summary = ({ bonus }: Objective) => (bonus ? 'A bonus, not needed to win.' : '')

const setWho = (path: Path, who: string) =>
  changeField('Change objective', path, who === 'named' ? [firstName('hero', 'a Hero')] : who)
</script>

<template>
  <div>
    <h2>Objectives</h2>
    <p v-if="doc.level.objectives.length > 1" class="soft">
      The Heroes win when all of them{{
        doc.level.objectives.some(summary) ? ', but for bonuses,' : ''
      }}
      hold at once.
    </p>
    <EntryList
      v-slot="{ entry: objective, at }"
      list="objectives"
      :name="objectiveText"
      :summary
      ordered
    >
      <NamesField
        v-if="objective.kind === 'defeat'"
        :path="at('enemies')"
        label="Only these (tick none for every enemy)"
        :names="namesOf(doc.level, 'enemy')"
      />
      <template v-else-if="objective.kind === 'reach'">
        <SectionsField :path="at('sections')" label="Sections to reach" paint="good" eager />
        <ChoiceInput
          label="Who must be there"
          :value="Array.isArray(objective.heroes) ? 'named' : (objective.heroes ?? 'all')"
          :options="WHO"
          :data-path="at('heroes')"
          @update:value="setWho(at('heroes'), $event)"
        />
        <NamesField
          v-if="Array.isArray(objective.heroes)"
          :path="at('heroes')"
          label="These"
          :names="namesOf(doc.level, 'hero')"
        />
      </template>
      <ChoiceField
        v-else-if="objective.kind === 'task'"
        :path="at('task')"
        label="Task"
        :options="nameOptions('task')"
      />
      <NumberField
        v-else-if="objective.kind === 'survive'"
        :path="at('rounds')"
        label="Rounds to survive"
      />
      <template v-else-if="objective.kind === 'when'">
        <div class="stack tight">
          <h3>It is met while</h3>
          <ConditionField :path="at('when')" required />
        </div>
        <TextField
          :path="at('text')"
          label="What the players read"
          :placeholder="objectiveText(objective)"
        />
      </template>
      <template v-else>{{ objective satisfies never }}</template>
      <MoreFields :path="at()" :fields="MORE" />
    </EntryList>
    <AddMenu label="Add an objective" :additions />
  </div>
</template>
