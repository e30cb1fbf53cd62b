<script setup lang="ts">
import {
  roundLimit,
  roundLimitRange,
  setRoundLimit,
} from '@shared/rulesets/spaceship47/edits/round-limit'
import { useSpaceship47 } from '../../document'
import BriefingField from '../../../../edit/fields/BriefingField.vue'
import NumberInput from '../../../../edit/fields/NumberInput.vue'
import SectionsField from '../../../../edit/fields/SectionsField.vue'
import TextField from '../../../../edit/fields/TextField.vue'
import EventList from '../script/EventList.vue'
import ObjectiveList from '../script/ObjectiveList.vue'
import TaskList from '../script/TaskList.vue'
import TrackerList from '../script/TrackerList.vue'
import HouseRules from './HouseRules.vue'

const doc = useSpaceship47()
const setLimit = (rounds?: number) =>
  doc.edit('Change the round limit', (level) => setRoundLimit(level, rounds))
</script>

<template>
  <div class="stack">
    <TextField :path="['title']" label="Title" required />
    <BriefingField />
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
    <ObjectiveList class="group stack tight" />
    <TaskList class="group stack tight" />
    <TrackerList class="group stack tight" />
    <EventList class="group stack tight" />
    <HouseRules class="group stack tight" />
  </div>
</template>
