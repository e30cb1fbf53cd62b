<script setup lang="ts">
import { appendEntry } from '@renderer/features/edit/fields/binding'
import ChoiceField from '@renderer/features/edit/fields/ChoiceField.vue'
import NumberField from '@renderer/features/edit/fields/NumberField.vue'
import PartBox from '@renderer/features/edit/fields/PartBox.vue'
import SectionsField from '@renderer/features/edit/fields/SectionsField.vue'
import TextField from '@renderer/features/edit/fields/TextField.vue'
import AddMenu from '@renderer/ui/AddMenu.vue'
import { asOptions } from '@renderer/ui/options'
import { EditError } from '@shared/format/edits'
import type { Path } from '@shared/format/path'
import {
  calledBy,
  effectKindOf,
  type Effect,
  type EffectKind,
  type Effects,
} from '@shared/games/spaceship47/model/effect-kinds'
import type { Level } from '@shared/games/spaceship47/model/schema'
import { useSpaceship47 } from '../../document'
import { firstName, likelySection, likelyTracker, nameOptions } from '../options'
import LinkField from './LinkField.vue'

const STATES = { open: 'Open', closed: 'Closed', blocked: 'Blocked' }

const reservesOf = ({ allies, enemies }: Level) =>
  [...allies, ...enemies].filter(({ reserve }) => reserve).map(({ name }) => name)

function firstReserve(level: Level): string {
  const called = calledBy(level.events)
  const reserves = reservesOf(level)
  if (reserves.length === 0) throw new EditError('Tick “Reserve” on an enemy or an ally first.')
  return reserves.find((name) => !called.has(name)) ?? reserves[0]
}

function firstDoor({ map }: Level): Effects['link'] {
  const link = map.links.find(({ state }) => state === 'closed') ?? map.links.at(0)
  if (!link) throw new EditError('Add a link to the level first.')
  return { link: link.between, state: (link.state ?? 'open') === 'open' ? 'closed' : 'open' }
}

/** How each effect is offered, and what it starts as. */
const EFFECTS: { [Kind in EffectKind]: { label: string; fresh(level: Level): Effects[Kind] } } = {
  say: { label: 'Read out some text', fresh: () => ({ say: '' }) },
  link: { label: 'Open or close a link', fresh: firstDoor },
  spawn: { label: 'Call a reserve', fresh: (level) => ({ spawn: firstReserve(level) }) },
  remove: { label: 'Remove someone', fresh: () => ({ remove: firstName('enemy', 'an enemy') }) },
  damage: {
    label: 'Damage everyone in sections',
    fresh: () => ({ damage: 1, sections: [likelySection()] }),
  },
  heal: {
    label: 'Heal Heroes in sections',
    fresh: () => ({ heal: 1, sections: [likelySection()] }),
  },
  tracker: {
    label: 'Change a tracker',
    fresh: () => ({ tracker: likelyTracker(), add: 1 }),
  },
  lose: { label: 'Lose the game', fresh: () => ({ lose: '' }) },
}

const props = defineProps<{ path: Path; effects: Effect[] }>()
const doc = useSpaceship47()
const at = (...keys: Path) => [...props.path, ...keys]

const additions = Object.values(EFFECTS).map(({ label, fresh }) => ({
  label,
  add: () => appendEntry('Add effect', props.path, fresh(doc.level)),
}))
</script>

<template>
  <PartBox
    v-for="(kind, place) in effects.map(effectKindOf)"
    :key="place"
    :path="at(place)"
    :name="EFFECTS[kind].label"
  >
    <TextField v-if="kind === 'say'" :path="at(place, kind)" label="Text" :lines="2" required />
    <TextField
      v-else-if="kind === 'lose'"
      :path="at(place, kind)"
      label="Why it is lost"
      :lines="2"
      required
    />
    <ChoiceField
      v-else-if="kind === 'spawn'"
      :path="at(place, kind)"
      label="Reserve"
      :options="asOptions(reservesOf(doc.level))"
    />
    <ChoiceField
      v-else-if="kind === 'remove'"
      :path="at(place, kind)"
      label="Who"
      :options="nameOptions('creature')"
    />
    <LinkField v-else-if="kind === 'link'" :path="at(place, kind)">
      <ChoiceField :path="at(place, 'state')" label="Becomes" :options="STATES" />
    </LinkField>
    <div v-else-if="kind === 'tracker'" class="columns">
      <ChoiceField
        :path="at(place, kind)"
        label="Tracker"
        :options="nameOptions('tracker')"
        class="wide"
      />
      <NumberField :path="at(place, 'add')" label="Rises by" />
    </div>
    <div v-else-if="kind === 'damage' || kind === 'heal'" class="columns">
      <NumberField :path="at(place, kind)" :label="kind === 'heal' ? 'Health' : 'Damage'" />
      <SectionsField :path="at(place, 'sections')" label="Sections" class="wide" />
    </div>
    <template v-else>{{ kind satisfies never }}</template>
  </PartBox>
  <AddMenu label="Add an effect" :additions />
</template>
