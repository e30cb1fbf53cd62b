<script setup lang="ts">
import EntryCard from '@renderer/features/edit/fields/EntryCard.vue'
import NameField from '@renderer/features/edit/fields/NameField.vue'
import NumberField from '@renderer/features/edit/fields/NumberField.vue'
import AddMenu from '@renderer/ui/AddMenu.vue'
import { RANGES } from '@shared/base/limits'
import { nameFor } from '@shared/games/spaceship47/edits/add'
import type { Tracker } from '@shared/games/spaceship47/model/schema'
import { trackerText } from '@shared/games/spaceship47/model/words'
import { useSpaceship47 } from '../../document'
import { addEntry } from '../panels/add-entry'

const FRESH: Tracker[] = [
  { name: 'Countdown', limit: 12, perRound: 1 },
  { name: 'Alarm', limit: 5, perFailedTask: 1 },
  { name: 'Counter' },
]

const doc = useSpaceship47()
const additions = FRESH.map((tracker) => ({
  label: tracker.name,
  note: trackerText(tracker),
  add: () =>
    addEntry('trackers', 'tracker', {
      ...tracker,
      name: nameFor(doc.level, 'tracker', tracker.name),
    }),
}))
</script>

<template>
  <div>
    <h2>Trackers</h2>
    <p v-if="doc.level.trackers.length === 0" class="soft">
      Pressure on the players: a countdown, an alarm.
    </p>
    <EntryCard
      v-for="(tracker, index) in doc.level.trackers"
      :key="index"
      :path="['trackers', index]"
      :name="tracker.name"
      :summary="trackerText(tracker)"
    >
      <div class="columns">
        <NameField :path="['trackers', index]" class="wide" />
        <NumberField
          :path="['trackers', index, 'limit']"
          label="Lost at"
          :range="RANGES.amount"
          when-empty="Never"
        />
      </div>
      <div class="columns">
        <NumberField
          :path="['trackers', index, 'perRound']"
          label="Rise each round"
          :range="RANGES.rate"
          when-empty="0"
        />
        <NumberField
          :path="['trackers', index, 'perFailedTask']"
          label="Rise on a failed task"
          :range="RANGES.rate"
          when-empty="0"
        />
      </div>
    </EntryCard>
    <AddMenu label="Add a tracker" :additions="additions" />
  </div>
</template>
