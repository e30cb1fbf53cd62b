<script setup lang="ts">
import CheckField from '@renderer/features/edit/fields/CheckField.vue'
import EntryCard from '@renderer/features/edit/fields/EntryCard.vue'
import PartBox from '@renderer/features/edit/fields/PartBox.vue'
import TextField from '@renderer/features/edit/fields/TextField.vue'
import AddMenu from '@renderer/ui/AddMenu.vue'
import { append } from '@shared/format/edits'
import { eventName, eventText, isUnconditional } from '@shared/games/spaceship47/model/words'
import { useSpaceship47 } from '../../document'
import { addEntry } from '../panels/add-entry'
import ConditionField from './ConditionField.vue'
import EffectForm from './EffectForm.vue'
import { EFFECTS, kindOf } from './effects'

const doc = useSpaceship47()

const effectsFor = (event: number) =>
  Object.values(EFFECTS).map(({ label, fresh }) => ({
    label,
    add: () =>
      doc.edit('Add effect', (level) => append(level, ['events', event, 'then'], fresh(level))),
  }))
</script>

<template>
  <div>
    <h2>Events</h2>
    <p v-if="doc.level.events.length === 0" class="soft">
      What happens when: a door opens, reinforcements arrive.
    </p>
    <EntryCard
      v-for="(event, index) in doc.level.events"
      :key="index"
      :path="['events', index]"
      :name="eventName(event, index)"
      :summary="eventText(event)"
      ordered
    >
      <p>{{ eventText(event) }}</p>
      <TextField
        :path="['events', index, 'name']"
        label="Name"
        :placeholder="`Event ${index + 1}`"
      />
      <div class="stack tight">
        <h3>When</h3>
        <p v-if="isUnconditional(event.when) && !event.repeat" class="soft caution">
          With no condition, it happens before anyone has moved.
        </p>
        <ConditionField :path="['events', index, 'when']" />
      </div>
      <div class="stack tight">
        <h3>Then</h3>
        <PartBox
          v-for="(effect, place) in event.then"
          :key="place"
          :path="['events', index, 'then', place]"
          :name="EFFECTS[kindOf(effect)].label"
        >
          <EffectForm :path="['events', index, 'then', place]" :effect="effect" />
        </PartBox>
        <AddMenu label="Add an effect" :additions="effectsFor(index)" />
      </div>
      <CheckField
        :path="['events', index, 'repeat']"
        label="Repeats"
        note="Tested at the end of every round, instead of once."
      />
      <CheckField
        :path="['events', index, 'secret']"
        label="Secret"
        note="The players should not read it beforehand."
      />
    </EntryCard>
    <AddMenu
      label="Add an event"
      :additions="[{ label: 'Event', add: () => addEntry('events', 'event', { then: [] }) }]"
    />
  </div>
</template>
