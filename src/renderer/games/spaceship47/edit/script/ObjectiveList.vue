<script setup lang="ts">
import ChoiceField from '@renderer/features/edit/fields/ChoiceField.vue'
import EntryCard from '@renderer/features/edit/fields/EntryCard.vue'
import NamesField from '@renderer/features/edit/fields/NamesField.vue'
import NumberField from '@renderer/features/edit/fields/NumberField.vue'
import SectionsField from '@renderer/features/edit/fields/SectionsField.vue'
import AddMenu from '@renderer/ui/AddMenu.vue'
import ChoiceInput from '@renderer/ui/ChoiceInput.vue'
import { setField } from '@shared/format/edits'
import {
  objectiveText,
  type ObjectiveKind,
  type ObjectiveOf,
} from '@shared/games/spaceship47/model/objective-kinds'
import { namesOf } from '@shared/games/spaceship47/model/references'
import { COUNT } from '@shared/games/spaceship47/model/script-fields'
import { useSpaceship47 } from '../../document'
import { addEntry } from '../panels/add-entry'
import { firstName, nameOptions } from '../panels/options'

const WHO = { all: 'Every Hero on the map', any: 'Any one Hero', named: 'Certain Heroes or allies' }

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
}
const additions = Object.values(OBJECTIVES).map(({ label, fresh }) => ({
  label,
  add: () => addEntry('objectives', 'objective', fresh()),
}))

function setWho(index: number, who: string) {
  const heroes = who === 'named' ? [firstName('hero', 'a Hero')] : who
  doc.edit('Change objective', (level) => setField(level, ['objectives', index, 'heroes'], heroes))
}
</script>

<template>
  <div>
    <h2>Objectives</h2>
    <p v-if="doc.level.objectives.length > 1" class="soft">
      The Heroes win when all of them hold at once.
    </p>
    <EntryCard
      v-for="(objective, index) in doc.level.objectives"
      :key="index"
      :path="['objectives', index]"
      :name="objectiveText(objective)"
    >
      <NamesField
        v-if="objective.kind === 'defeat'"
        :path="['objectives', index, 'enemies']"
        label="Only these (tick none for every enemy)"
        :names="namesOf(doc.level, 'enemy')"
      />
      <template v-else-if="objective.kind === 'reach'">
        <SectionsField
          :path="['objectives', index, 'sections']"
          label="Sections to reach"
          paint="good"
          eager
        />
        <ChoiceInput
          label="Who must be there"
          :value="Array.isArray(objective.heroes) ? 'named' : (objective.heroes ?? 'all')"
          :options="WHO"
          @choose="setWho(index, $event)"
        />
        <NamesField
          v-if="Array.isArray(objective.heroes)"
          :path="['objectives', index, 'heroes']"
          label="These"
          :names="namesOf(doc.level, 'hero')"
        />
      </template>
      <ChoiceField
        v-else-if="objective.kind === 'task'"
        :path="['objectives', index, 'task']"
        label="Task"
        :options="nameOptions('task')"
      />
      <NumberField
        v-else-if="objective.kind === 'survive'"
        :path="['objectives', index, 'rounds']"
        label="Rounds to survive"
        :range="COUNT"
      />
      <template v-else>{{ objective satisfies never }}</template>
    </EntryCard>
    <AddMenu label="Add an objective" :additions="additions" />
  </div>
</template>
