<script setup lang="ts">
import CheckField from '@renderer/features/edit/fields/CheckField.vue'
import ChoiceField from '@renderer/features/edit/fields/ChoiceField.vue'
import NumberField from '@renderer/features/edit/fields/NumberField.vue'
import SectionsField from '@renderer/features/edit/fields/SectionsField.vue'
import StoryFields from '@renderer/features/edit/panels/StoryFields.vue'
import TitleFields from '@renderer/features/edit/fields/TitleFields.vue'
import NumberInput from '@renderer/ui/NumberInput.vue'
import { quoted } from '@shared/base/text'
import {
  lastRound,
  roundLimit,
  roundLimitRange,
  roundTracker,
  setRoundLimit,
} from '@shared/games/spaceship47/edits/round-limit'
import { isCalledRounds } from '@shared/games/spaceship47/model/words'
import { computed } from 'vue'
import { useSpaceship47 } from '../../document'
import EventList from '../script/EventList.vue'
import ObjectiveList from '../script/ObjectiveList.vue'
import TaskList from '../script/TaskList.vue'
import TrackerList from '../script/TrackerList.vue'
import RuleList from './RuleList.vue'
import TerrainForm from './TerrainForm.vue'

const TIES = { reroll: 'Is re-rolled', hero: 'Goes to the Hero', enemy: 'Goes to the enemy' }

const doc = useSpaceship47()
const setLimit = (rounds?: number) =>
  doc.edit('Change the round limit', (level) => setRoundLimit(level, rounds))

/** Which tracker the field changes, and any other that ends the game sooner. */
const limitNote = computed(() => {
  const own = roundTracker(doc.level)
  const [first] = doc.level.trackers.toSorted((a, b) => lastRound(a) - lastRound(b))
  const notes: string[] = []
  if (own && !isCalledRounds(own)) notes.push(`The round limit is the tracker ${quoted(own.name)}.`)
  if (first && lastRound(first) < (roundLimit(doc.level) ?? Infinity))
    notes.push(`Left alone, ${quoted(first.name)} loses the game after round ${lastRound(first)}.`)
  return notes.join(' ')
})
</script>

<template>
  <div class="stack">
    <TitleFields />
    <StoryFields />
    <div class="columns">
      <SectionsField :path="['start']" label="The Heroes start in" paint="hero" class="wide" />
      <NumberInput
        label="Round limit"
        :value="roundLimit(doc.level)"
        :range="roundLimitRange(doc.level)"
        :take="setLimit"
        when-empty="None"
      />
    </div>
    <p v-if="limitNote" class="soft">{{ limitNote }}</p>
    <ObjectiveList class="group stack tight" />
    <TaskList class="group stack tight" />
    <TrackerList class="group stack tight" />
    <EventList class="group stack tight" />
    <RuleList v-slot="{ path }" list="terrain" hint="What lies on sections: fire, cover, a trap."
      ><TerrainForm :path
    /></RuleList>
    <div class="group stack tight">
      <h2>House rules</h2>
      <div class="columns">
        <ChoiceField
          :path="['houseRules', 'ties']"
          label="A tie"
          :options="TIES"
          usual="reroll"
          class="wide"
        />
        <NumberField :path="['houseRules', 'dieSides']" label="Sides on a die" when-empty="12" />
      </div>
      <CheckField
        :path="['houseRules', 'criticalDie']"
        label="Attacks add the white critical die"
        usual
      />
      <CheckField :path="['houseRules', 'scoutRolls']" label="Scouts roll for Physique links too" />
    </div>
  </div>
</template>
