<script setup lang="ts">
import EntryButtons from '@renderer/features/edit/fields/EntryButtons.vue'
import NumberField from '@renderer/features/edit/fields/NumberField.vue'
import NumberFields from '@renderer/features/edit/fields/NumberFields.vue'
import SectionsField from '@renderer/features/edit/fields/SectionsField.vue'
import StoryFields from '@renderer/features/edit/panels/StoryFields.vue'
import TitleFields from '@renderer/features/edit/fields/TitleFields.vue'
import { usePanel } from '@renderer/features/edit/panel'
import AddMenu from '@renderer/ui/AddMenu.vue'
import { counted } from '@shared/base/text'
import { addReward } from '@shared/games/smuggler/edits/entries'
import { MOST } from '@shared/games/smuggler/model/terms'
import { computed } from 'vue'
import { useSmuggler } from '../../document'
import GoalForm from './GoalForm.vue'

const REWARD = [
  ['byDay', 'By day'],
  ['points', 'Points'],
  ['credits', 'Credits', '0'],
] as const

const [doc, panel] = [useSmuggler(), usePanel()]
const add = () => doc.edit('Add reward', addReward)
const damage = computed(() => {
  const { damaged = [], reallyDamaged = [] } = doc.level.start
  return counted(
    new Set([...damaged, ...reallyDamaged]).size,
    'component starts',
    'components start',
  )
})
</script>

<template>
  <div class="stack">
    <TitleFields number-label="Scenario number" />
    <StoryFields />
    <GoalForm />
    <section class="group stack" aria-label="Start">
      <h2>Start</h2>
      <SectionsField :path="['start', 'systems']" label="Starting planets (leave empty for any)" />
      <NumberField
        :path="['start', 'credits']"
        label="Extra credits, for any captain"
        when-empty="0"
      />
      <div v-if="doc.level.number === 1" class="row">
        <p class="grow">{{ damage }} damaged.</p>
        <button @click="panel.tab = 'ship'">Change the damage</button>
      </div>
      <p v-else class="soft">After scenario 1, a new captain starts with a sound ship.</p>
    </section>
    <section class="group stack tight" aria-label="Rewards">
      <h2>Rewards</h2>
      <p class="soft">A win earns the one with the earliest day that it meets.</p>
      <div
        v-for="(_, at) in doc.level.rewards"
        :key="at"
        class="row bottoms"
        role="group"
        :aria-label="`Reward ${at + 1}`"
      >
        <NumberFields :path="['rewards', at]" :fields="REWARD" class="grow" />
        <EntryButtons :path="['rewards', at]" :name="`reward ${at + 1}`" />
      </div>
      <AddMenu v-if="doc.level.rewards.length < MOST.rewards" label="Add a reward" :add />
    </section>
  </div>
</template>
