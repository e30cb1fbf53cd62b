<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { appendEntry, changeField, useEntry } from '@renderer/features/edit/fields/binding'
import ChoiceField from '@renderer/features/edit/fields/ChoiceField.vue'
import NumberField from '@renderer/features/edit/fields/NumberField.vue'
import SectionsField from '@renderer/features/edit/fields/SectionsField.vue'
import AddMenu from '@renderer/ui/AddMenu.vue'
import IconButton from '@renderer/ui/IconButton.vue'
import type { Path } from '@shared/format/path'
import {
  CONDITION_TRAITS,
  type Clauses,
  type Condition,
  type ConditionKind,
} from '@shared/games/spaceship47/model/condition-kinds'
import { computed } from 'vue'
import { firstName, likelySection, likelyTracker, nameOptions } from '../options'

const anyCreature = () => firstName('enemy', 'an enemy')

/** How each part of a condition is offered, and what it starts as. */
const CLAUSES: { [Kind in ConditionKind]: { label: string; fresh(): Clauses[Kind] } } = {
  healthAtMost: { label: 'Its health is at most', fresh: () => 1 },
  heroWithin: { label: 'A Hero is within this many links', fresh: () => 1 },
  round: { label: 'The round is at least', fresh: () => 3 },
  heroIn: { label: 'A Hero is in', fresh: () => [likelySection()] },
  enemyIn: { label: 'An enemy is in', fresh: () => [likelySection()] },
  done: { label: 'This task is complete', fresh: () => firstName('task', 'a task') },
  defeated: { label: 'This one is defeated', fresh: anyCreature },
  wounded: {
    label: 'This one is wounded',
    fresh: () => ({ name: anyCreature(), healthAtMost: 1 }),
  },
  enemiesAtMost: { label: 'Enemies on the map are at most', fresh: () => 0 },
  tracker: {
    label: 'This tracker has risen',
    fresh: () => ({ name: likelyTracker(), atLeast: 1 }),
  },
  any: { label: 'Any one of these holds', fresh: () => [{}, {}] },
  all: { label: 'All of these hold', fresh: () => [{}, {}] },
  not: { label: 'This does not hold', fresh: () => ({}) },
}

const props = defineProps<{ path: Path; inTactic?: boolean }>()
const [entry, at] = useEntry<Condition | undefined>(props)
const condition = computed(() => entry.value ?? {})
const keys = Object.keys(CLAUSES) as ConditionKind[]
const given = computed(() => keys.filter((key) => condition.value[key] !== undefined))

const additions = computed(() =>
  keys
    .filter(
      (key) => !given.value.includes(key) && (props.inTactic || !CONDITION_TRAITS[key].tacticsOnly),
    )
    .map((key) => ({
      label: `${CLAUSES[key].label}…`,
      add: () => changeField('Add condition', at(key), CLAUSES[key].fresh()),
    })),
)

function remove(path: Path) {
  const isLast = path.length === props.path.length + 1 && Object.keys(condition.value).length === 1
  const gone = isLast && props.path.at(-1) === 'when' ? props.path : path
  changeField('Remove condition', gone, undefined)
}
</script>

<template>
  <div class="stack tight">
    <div v-for="(key, place) in given" :key class="clause">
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
      <fieldset v-else-if="key === 'not'">
        <legend class="field-label">{{ CLAUSES[key].label }}</legend>
        <ConditionField :path="at(key)" :in-tactic class="nested" />
      </fieldset>
      <fieldset v-else-if="key === 'any' || key === 'all'" class="stack tight">
        <legend class="field-label">{{ CLAUSES[key].label }}</legend>
        <div v-for="(_, index) in condition[key]" :key="index" class="nested">
          <ConditionField :path="at(key, index)" :in-tactic />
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
  width: 1.6rem;
  margin-top: 1.3rem;
  color: var(--text-soft);
}

.and {
  grid-column: 1 / -1;
  font-weight: 700;
}

.nested {
  margin-top: 0.2rem;
  padding-left: 0.5rem;
  border-left: 2px solid var(--line-strong);
}
</style>
