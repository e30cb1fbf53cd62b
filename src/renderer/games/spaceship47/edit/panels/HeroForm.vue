<script setup lang="ts">
import { changeField, useEntry } from '@renderer/features/edit/fields/binding'
import CheckField from '@renderer/features/edit/fields/CheckField.vue'
import MoreFields from '@renderer/features/edit/fields/MoreFields.vue'
import NameField from '@renderer/features/edit/fields/NameField.vue'
import NamesField from '@renderer/features/edit/fields/NamesField.vue'
import NumberField from '@renderer/features/edit/fields/NumberField.vue'
import SectionsField from '@renderer/features/edit/fields/SectionsField.vue'
import TextField from '@renderer/features/edit/fields/TextField.vue'
import PortraitPicker from '@renderer/features/edit/panels/PortraitPicker.vue'
import AddMenu from '@renderer/ui/AddMenu.vue'
import CheckList from '@renderer/ui/CheckList.vue'
import { capitalised, listed } from '@shared/base/text'
import { append, toggled } from '@shared/format/edits'
import type { Path } from '@shared/format/path'
import { tokensOf } from '@shared/games/spaceship47/drawing/tokens'
import { withPreset } from '@shared/games/spaceship47/edits/presets'
import { abilitiesOf } from '@shared/games/spaceship47/model/defaults'
import { PROFESSIONS, SPECIES } from '@shared/games/spaceship47/model/presets'
import { namesOf } from '@shared/games/spaceship47/model/references'
import { POWER_PRESETS } from '@shared/games/spaceship47/edits/rule-presets'
import {
  ABILITIES,
  ATTRIBUTES,
  type Ability,
  type Hero,
} from '@shared/games/spaceship47/model/schema'
import { ABILITY_NAMES, ABILITY_TEXT } from '@shared/games/spaceship47/model/words'
import { computed } from 'vue'
import { useSpaceship47 } from '../../document'
import { heldAt } from '../rule-lists'
import HeldRules from '../script/HeldRules.vue'

const props = defineProps<{ path: Path }>()
const doc = useSpaceship47()
const [hero, at] = useEntry<Hero>(props)

const powers = computed(() => heldAt('powers', at('powers')))
const statuses = computed(() => heldAt('statuses', at('statuses')))
const fields = computed(() => ({
  powers: { label: 'Powers', choices: powers.value.choices },
  statuses: { label: 'Armour and statuses', choices: statuses.value.choices },
}))

/** The published powers of its species and its profession that it lacks. */
const offers = computed(() =>
  [hero.value.species, hero.value.profession].flatMap((text = '') => {
    const lacking = POWER_PRESETS.filter(
      ({ owner, entry }) =>
        owner?.toLowerCase() === text.trim().toLowerCase() &&
        !hero.value.powers?.includes(entry.name),
    )
    if (lacking.length === 0) return []
    const names = lacking.map(({ entry }) => entry.name)
    return {
      label: `${lacking[0].owner}’s ${names.length > 1 ? 'powers' : 'power'}: ${listed(names)}`,
      title: `As Paul Baalham published: ${lacking.map(({ published }) => published).join(' ')}`,
      add: () => addPowers(names),
    }
  }),
)

function addPowers(names: string[]) {
  doc.edit(`Add ${listed(names)}`, (level) =>
    names.reduce(
      (next, name) => append(withPreset(next, 'powers', name), at('powers'), name),
      level,
    ),
  )
}

const describe = (it: Ability) => ({ label: ABILITY_NAMES[it], note: ABILITY_TEXT[it] })

/** The list is left out while species and profession already imply it, so it goes on following them. */
function toggleAbility(ability: Ability) {
  const wanted = toggled(abilitiesOf(hero.value), ability)
  const abilities = ABILITIES.filter((each) => wanted.includes(each))
  const isImplied = abilities.join() === abilitiesOf({ ...hero.value, abilities: undefined }).join()
  changeField('Change abilities', at('abilities'), isImplied ? undefined : abilities)
}
</script>

<template>
  <div class="columns">
    <PortraitPicker :path :token="tokensOf(doc.level).creatures.get(hero.name)!" />
    <NameField :path class="wide" />
    <NumberField :path="at('health')" label="Health" />
  </div>
  <div class="columns">
    <TextField :path="at('species')" label="Species" :suggestions="SPECIES" />
    <TextField
      :path="at('profession')"
      label="Profession"
      :suggestions="PROFESSIONS.map((it) => it.profession)"
    />
  </div>
  <div v-if="offers.length > 0">
    <AddMenu v-for="offer in offers" :key="offer.label" v-bind="offer" class="line" />
  </div>
  <div class="columns">
    <NumberField v-for="key in ATTRIBUTES" :key :path="at(key)" :label="capitalised(key)" />
  </div>
  <NamesField :path="at('weapons')" label="Weapons" :names="namesOf(doc.level, 'weapon')" />
  <fieldset class="stack tight">
    <legend class="field-label">Abilities</legend>
    <CheckList :items="ABILITIES" :ticked="abilitiesOf(hero)" :describe @toggle="toggleAbility" />
  </fieldset>
  <template v-if="path[0] === 'allies'">
    <SectionsField :path="at('section')" label="Section" shape="one" />
    <CheckField
      :path="at('reserve')"
      label="Reserve"
      note="Stays off the map until something calls it."
    />
  </template>
  <MoreFields :path :fields>
    <template #powers="{ label }"><HeldRules :label :held="powers" /></template>
    <template #statuses="{ label }"><HeldRules :label :held="statuses" /></template>
  </MoreFields>
</template>
