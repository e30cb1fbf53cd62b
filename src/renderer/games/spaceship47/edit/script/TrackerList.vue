<script setup lang="ts">
import CheckField from '@renderer/features/edit/fields/CheckField.vue'
import EntryList from '@renderer/features/edit/fields/EntryList.vue'
import NameField from '@renderer/features/edit/fields/NameField.vue'
import NumberField from '@renderer/features/edit/fields/NumberField.vue'
import NumberFields from '@renderer/features/edit/fields/NumberFields.vue'
import AddMenu from '@renderer/ui/AddMenu.vue'
import { nameFor } from '@shared/games/spaceship47/edits/add'
import type { Tracker } from '@shared/games/spaceship47/model/schema'
import { trackerText } from '@shared/games/spaceship47/model/words'
import { useSpaceship47 } from '../../document'
import { addEntry } from '../add-entry'

const RISES = [
  ['perRound', 'Rise each round', '0'],
  ['perFailedTask', 'Rise on a failed task', '0'],
] as const

const FRESH: Tracker[] = [
  { name: 'Countdown', limit: 12, perRound: 1 },
  { name: 'Alarm', limit: 5, perFailedTask: 1 },
  { name: 'Counter' },
]

const doc = useSpaceship47()
const summary = (tracker: Tracker) =>
  (tracker.hidden ? 'Hidden. ' : '') + trackerText(tracker, 'effects')
const additions = FRESH.map((tracker) => ({
  label: tracker.name,
  note: summary(tracker),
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
    <EntryList v-slot="{ path, at }" list="trackers" :summary ordered>
      <div class="columns">
        <NameField :path class="wide" />
        <NumberField :path="at('limit')" label="Lost at" when-empty="Never" />
      </div>
      <div class="columns">
        <NumberFields :path :fields="RISES" />
      </div>
      <CheckField
        :path="at('hidden')"
        label="Hidden"
        note="Only whoever keeps the secrets sees it, and the events that it sets off."
      />
    </EntryList>
    <AddMenu label="Add a tracker" :additions />
  </div>
</template>
