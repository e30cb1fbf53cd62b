<script setup lang="ts">
import { changeField } from '@renderer/features/edit/fields/binding'
import CheckField from '@renderer/features/edit/fields/CheckField.vue'
import EntryList from '@renderer/features/edit/fields/EntryList.vue'
import MoreFields from '@renderer/features/edit/fields/MoreFields.vue'
import TextField from '@renderer/features/edit/fields/TextField.vue'
import AddMenu from '@renderer/ui/AddMenu.vue'
import CheckInput from '@renderer/ui/CheckInput.vue'
import type { Path } from '@shared/format/path'
import { isUnconditional } from '@shared/games/spaceship47/model/condition-kinds'
import type { LevelEvent } from '@shared/games/spaceship47/model/schema'
import { eventRule } from '@shared/games/spaceship47/model/wording'
import {
  eventName,
  eventSentence,
  eventText,
  wordingOf,
} from '@shared/games/spaceship47/model/words'
import { useSpaceship47 } from '../../document'
import { addEntry } from '../add-entry'
import ConditionField from './ConditionField.vue'
import EffectList from './EffectList.vue'
import WordingField from './WordingField.vue'

const doc = useSpaceship47()
const summary = (event: LevelEvent) => wordingOf(event) ?? eventText(event)

const timing = ({ repeat }: LevelEvent) => ({
  delay: {
    label: 'Delay, in rounds',
    note: 'It happens that many rounds after it is set off.',
    fresh: 1,
    isBarred: repeat,
  },
  every: { label: 'Only every so many rounds', fresh: 2, usual: 1, isBarred: !repeat },
})

/** Only one that repeats can skip rounds, and only one that does not can be delayed. */
function setRepeat(path: Path, { repeat, delay, every, ...rest }: LevelEvent, isOn: boolean) {
  changeField('Change Repeats', path, isOn ? { ...rest, repeat: true } : rest)
}
</script>

<template>
  <div>
    <h2>Events</h2>
    <p v-if="doc.level.events.length === 0" class="soft">
      What happens when: a door opens, reinforcements arrive.
    </p>
    <EntryList
      v-slot="{ entry: event, index, at }"
      list="events"
      :name="eventName"
      :summary
      ordered
    >
      <WordingField :path="at()" :sentence="eventSentence(event)" :rule="eventRule(event)" />
      <TextField :path="at('name')" label="Name" :placeholder="`Event ${index + 1}`" />
      <div class="stack tight">
        <h3>When</h3>
        <p v-if="isUnconditional(event.when) && !event.repeat && !event.delay" class="soft caution">
          With no condition, it happens before anyone has moved.
        </p>
        <ConditionField :path="at('when')" />
      </div>
      <EffectList :path="at('then')" label="Then" />
      <CheckInput
        :value="!!event.repeat"
        :data-path="at('repeat')"
        label="Repeats"
        note="Tested at the end of every round, instead of once."
        @update:value="setRepeat(at(), event, $event)"
      />
      <MoreFields :path="at()" :fields="timing(event)" />
      <CheckField
        :path="at('secret')"
        label="Secret"
        note="The players should not read it beforehand."
      />
    </EntryList>
    <AddMenu label="Add an event" :add="() => addEntry('events', 'event', { then: [] })" />
  </div>
</template>
