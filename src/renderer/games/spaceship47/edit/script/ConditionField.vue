<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { appendEntry, changeField, useEntry } from '@renderer/features/edit/fields/binding'
import ChoiceField from '@renderer/features/edit/fields/ChoiceField.vue'
import NumberField from '@renderer/features/edit/fields/NumberField.vue'
import SectionsField from '@renderer/features/edit/fields/SectionsField.vue'
import AddMenu from '@renderer/ui/AddMenu.vue'
import ChoiceInput from '@renderer/ui/ChoiceInput.vue'
import IconButton from '@renderer/ui/IconButton.vue'
import { setField } from '@shared/format/edits'
import type { Path } from '@shared/format/path'
import {
  CONDITION_TRAITS,
  type Clauses,
  type Condition,
  type ConditionKind,
} from '@shared/games/spaceship47/model/condition-kinds'
import { allowedAt } from '@shared/games/spaceship47/model/scripts'
import { computed } from 'vue'
import { useSpaceship47 } from '../../document'
import { firstName, likelySection, likelyTracker, nameOptions } from '../options'
import { anyRule, type RuleList } from '../rule-lists'
import RuleField from './RuleField.vue'
import WhomField from './WhomField.vue'

interface Offer<Clause> {
  group: string
  label: string
  /** The list from which it needs an entry, whose name `fresh` is given. */
  needs?: RuleList
  fresh(name: string): Clause
}

const anyCreature = () => firstName('enemy', 'an enemy')

const [OWN, MISSION, FIGURES, MAP, LOGIC] = [
  'This enemy',
  'The mission',
  'Figures',
  'The map',
  'Several conditions',
]

/** How each part of a condition is offered, and what it starts as. */
const CLAUSES: { [Kind in ConditionKind]: Offer<Clauses[Kind]> } = {
  healthAtMost: { group: OWN, label: 'Its health is at most', fresh: () => 1 },
  heroWithin: { group: OWN, label: 'A Hero is within this many links', fresh: () => 1 },
  seesHero: { group: OWN, label: 'It sees a Hero', fresh: () => true },
  round: { group: MISSION, label: 'The round is at least', fresh: () => 3 },
  done: {
    group: MISSION,
    label: 'This task is complete',
    fresh: () => firstName('task', 'a task'),
  },
  tracker: {
    group: MISSION,
    label: 'This tracker has risen',
    fresh: () => ({ name: likelyTracker(), atLeast: 1 }),
  },
  heroIn: { group: MAP, label: 'A Hero is in', fresh: () => [likelySection()] },
  enemyIn: { group: MAP, label: 'An enemy is in', fresh: () => [likelySection()] },
  terrain: {
    group: MAP,
    label: 'There is this terrain',
    needs: 'terrain',
    fresh: (name) => ({ name }),
  },
  defeated: { group: FIGURES, label: 'This one is defeated', fresh: anyCreature },
  wounded: {
    group: FIGURES,
    label: 'This one is wounded',
    fresh: () => ({ name: anyCreature(), healthAtMost: 1 }),
  },
  status: {
    group: FIGURES,
    label: 'Someone has this status',
    needs: 'statuses',
    fresh: (name) => ({ name, on: allowedAt(doc.level, props.path).self ? 'self' : 'heroes' }),
  },
  enemiesAtMost: { group: FIGURES, label: 'Enemies on the map are at most', fresh: () => 0 },
  any: { group: LOGIC, label: 'Any one of these holds', fresh: () => [{}, {}] },
  all: { group: LOGIC, label: 'All of these hold', fresh: () => [{}, {}] },
  not: { group: LOGIC, label: 'This does not hold', fresh: () => ({}) },
}

const SIGHT = { true: 'Sees a Hero', false: 'Sees no Hero' }

/** Unless it is `required`, a condition that asks nothing is left out of the level. */
const props = defineProps<{ path: Path; required?: boolean }>()
const doc = useSpaceship47()
const [entry, at] = useEntry<Condition | undefined>(props)
const condition = computed(() => entry.value ?? {})
const keys = Object.keys(CLAUSES) as ConditionKind[]
const given = computed(() => keys.filter((key) => condition.value[key] !== undefined))

const additions = computed(() => {
  const isInTactic = allowedAt(doc.level, props.path).tacticsOnly
  return keys
    .filter(
      (key) => !given.value.includes(key) && (isInTactic || !CONDITION_TRAITS[key].tacticsOnly),
    )
    .map((key) => {
      const { group, label, needs, fresh } = CLAUSES[key]
      const add = (level = doc.level, name = '') =>
        doc.edit('Add condition', () => setField(level, at(key), fresh(name)))
      return needs
        ? { group, label, choices: anyRule(needs, add) }
        : { group, label: `${label}…`, add }
    })
})

function remove(path: Path) {
  const isLast = path.length === props.path.length + 1 && Object.keys(condition.value).length === 1
  const gone = isLast && !props.required ? props.path : path
  changeField('Remove condition', gone, undefined)
}
</script>

<template>
  <div class="stack tight" :data-path="path">
    <div v-for="(key, place) in given" :key class="clause" :data-path="at(key)">
      <span v-if="place > 0" class="soft and">and</span>
      <SectionsField
        v-if="key === 'heroIn' || key === 'enemyIn'"
        :path="at(key)"
        :label="CLAUSES[key].label"
      />
      <ChoiceField
        v-else-if="key === 'done' || key === 'defeated'"
        :path="at(key)"
        :label="CLAUSES[key].label"
        :options="nameOptions(key === 'done' ? 'task' : 'creature')"
      />
      <div v-else-if="key === 'wounded'" class="columns">
        <ChoiceField
          :path="at(key, 'name')"
          label="The health of"
          :options="nameOptions('creature')"
          class="wide"
        />
        <NumberField :path="at(key, 'healthAtMost')" label="Is at most" />
      </div>
      <div v-else-if="key === 'tracker'" class="columns">
        <ChoiceField
          :path="at(key, 'name')"
          label="The tracker"
          :options="nameOptions('tracker')"
          class="wide"
        />
        <NumberField :path="at(key, 'atLeast')" label="Is at least" />
      </div>
      <div v-else-if="key === 'status'" class="stack tight">
        <RuleField :path="at(key, 'name')" :label="CLAUSES[key].label" list="statuses" />
        <WhomField :path="at(key)" only="on" />
      </div>
      <div v-else-if="key === 'terrain'" class="stack tight">
        <div class="columns bottoms">
          <RuleField
            :path="at(key, 'name')"
            :label="CLAUSES[key].label"
            list="terrain"
            class="wide"
          />
          <NumberField :path="at(key, 'atLeast')" label="In how many" :usual="1" />
        </div>
        <SectionsField :path="at(key, 'sections')" label="Count only these sections" optional />
      </div>
      <ChoiceInput
        v-else-if="key === 'seesHero'"
        label="From where it stands, it"
        :value="String(condition[key])"
        :options="SIGHT"
        @update:value="changeField('Change condition', at(key), $event === 'true')"
      />
      <fieldset v-else-if="key === 'not'">
        <legend class="field-label">{{ CLAUSES[key].label }}</legend>
        <ConditionField :path="at(key)" required class="nested" />
      </fieldset>
      <fieldset v-else-if="key === 'any' || key === 'all'" class="stack tight">
        <legend class="field-label">{{ CLAUSES[key].label }}</legend>
        <div v-for="(_, index) in condition[key]" :key="index" class="nested">
          <ConditionField :path="at(key, index)" required />
          <button class="quiet soft" @click="remove(at(key, index))">Remove this part</button>
        </div>
        <button class="quiet add" @click="appendEntry('Add condition', at(key), {})">
          <Plus /> Add a part
        </button>
      </fieldset>
      <NumberField
        v-else-if="
          key === 'round' ||
          key === 'enemiesAtMost' ||
          key === 'healthAtMost' ||
          key === 'heroWithin'
        "
        :path="at(key)"
        :label="CLAUSES[key].label"
      />
      <template v-else>{{ key satisfies never }}</template>
      <IconButton
        :label="`Remove: ${CLAUSES[key].label}`"
        title="Remove"
        @click="remove(at(key))"
      />
    </div>
    <AddMenu :label="given.length > 0 ? 'And…' : 'Add a condition'" :additions />
  </div>
</template>

<style scoped>
.clause {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
}

.clause > .icon {
  align-self: start;
  width: 1.6rem;
  margin-top: 1.3rem;
  color: var(--text-soft);
}

.and {
  grid-column: 1 / -1;
  font-weight: 700;
}
</style>
