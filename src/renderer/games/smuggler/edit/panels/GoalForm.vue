<script setup lang="ts">
import { changeField } from '@renderer/features/edit/fields/binding'
import CheckField from '@renderer/features/edit/fields/CheckField.vue'
import ChoiceField from '@renderer/features/edit/fields/ChoiceField.vue'
import NameField from '@renderer/features/edit/fields/NameField.vue'
import NumberField from '@renderer/features/edit/fields/NumberField.vue'
import NumberFields from '@renderer/features/edit/fields/NumberFields.vue'
import PartBox from '@renderer/features/edit/fields/PartBox.vue'
import AddMenu from '@renderer/ui/AddMenu.vue'
import ChoiceInput from '@renderer/ui/ChoiceInput.vue'
import { asOptions } from '@renderer/ui/options'
import { capitalised } from '@shared/base/text'
import { addDelivery } from '@shared/games/smuggler/edits/entries'
import { DARINGS, LOAD_KINDS, MOST } from '@shared/games/smuggler/model/terms'
import { goalText } from '@shared/games/smuggler/model/words'
import { computed } from 'vue'
import { useSmuggler } from '../../document'
import PlanetField from './PlanetField.vue'

const COUNTS = [
  ['smuggled', 'Loads smuggled', 'Not needed'],
  ['troopers', 'Troopers beaten', 'Not needed'],
  ['fighters', 'Fighters destroyed', 'Not needed'],
  ['wanted', 'Wanted counters, at most', 'No limit'],
] as const
const TERMS = [
  ['pays', 'Pays in all', '0'],
  ['wanted', 'Wanted counters', '0'],
] as const

const RUNS = {
  none: 'Not needed',
  ...Object.fromEntries(
    DARINGS.map((it) => [it, `${capitalised(it)}${it === 'foolhardy' ? '' : ', or more daring'}`]),
  ),
}

const doc = useSmuggler()
const deliveries = computed(() =>
  (doc.level.goal.deliveries ?? []).map((_, at) => ['goal', 'deliveries', at]),
)
const add = () => doc.edit('Add delivery', addDelivery)
const setRun = (daring: string) =>
  changeField(
    'Change the run',
    ['goal', 'run'],
    daring === 'none' ? undefined : { ...doc.level.goal.run, daring },
  )
</script>

<template>
  <section class="group stack" aria-label="Goal">
    <h2>Goal</h2>
    <p>{{ goalText(doc.level) }}</p>
    <div class="columns">
      <NumberField :path="['days']" label="Days allowed" />
      <NumberField :path="['goal', 'credits']" label="Credits to hold" when-empty="Not needed" />
    </div>
    <CheckField :path="['goal', 'repaired']" label="The ship is fully repaired" />
    <div class="pairs">
      <NumberFields :path="['goal']" :fields="COUNTS" />
      <ChoiceInput
        label="Black-hole run"
        :value="doc.level.goal.run?.daring ?? 'none'"
        :options="RUNS"
        @update:value="setRun"
      />
      <PlanetField :path="['goal', 'endAt']" label="Finish at" none="Anywhere" />
    </div>
    <CheckField
      v-if="doc.level.goal.run"
      :path="['goal', 'run', 'best']"
      label="The run must get its best result"
    />
    <PartBox v-for="(path, at) in deliveries" :key="at" :path :name="`delivery ${at + 1}`">
      <div class="pairs">
        <NameField :path label="What is carried" />
        <ChoiceField
          :path="[...path, 'kind']"
          label="Counts as"
          :options="asOptions(LOAD_KINDS, capitalised)"
        />
        <PlanetField :path="[...path, 'from']" label="Collect at" />
        <PlanetField :path="[...path, 'to']" label="Deliver to" />
        <NumberFields :path :fields="TERMS" />
      </div>
    </PartBox>
    <AddMenu v-if="deliveries.length < MOST.deliveries" label="Add a delivery" :add />
  </section>
</template>

<style scoped>
.pairs {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(8rem, 1fr));
  gap: 0.5rem;
}
</style>
