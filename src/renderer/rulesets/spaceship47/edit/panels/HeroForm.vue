<script setup lang="ts">
import { setField, toggled } from '@shared/level/edits'
import { RANGES } from '@shared/level/limits'
import { valueAt, type Path } from '@shared/level/path'
import { abilitiesOf } from '@shared/rulesets/spaceship47/defaults'
import { PROFESSIONS, SPECIES } from '@shared/rulesets/spaceship47/presets'
import { namesOf } from '@shared/rulesets/spaceship47/references'
import { ABILITIES, ATTRIBUTES, type Ability, type Hero } from '@shared/rulesets/spaceship47/schema'
import { ABILITY_NAMES, ABILITY_TEXT } from '@shared/rulesets/spaceship47/words'
import { capitalised } from '@shared/text'
import { computed } from 'vue'
import { useSpaceship47 } from '../../document'
import CheckField from '../../../../edit/fields/CheckField.vue'
import CheckInput from '../../../../edit/fields/CheckInput.vue'
import NameField from '../../../../edit/fields/NameField.vue'
import NamesField from '../../../../edit/fields/NamesField.vue'
import NumberField from '../../../../edit/fields/NumberField.vue'
import SectionsField from '../../../../edit/fields/SectionsField.vue'
import TextField from '../../../../edit/fields/TextField.vue'

const props = defineProps<{ path: Path }>()
const doc = useSpaceship47()
const hero = computed(() => valueAt(doc.level, props.path) as Hero)

/** The list is left out while species and profession already imply it, so it goes on following them. */
function toggleAbility(ability: Ability) {
  const wanted = toggled(abilitiesOf(hero.value), ability)
  const abilities = ABILITIES.filter((each) => wanted.includes(each))
  const isImplied = abilities.join() === abilitiesOf({ ...hero.value, abilities: undefined }).join()
  doc.edit('Change abilities', (level) =>
    setField(level, [...props.path, 'abilities'], isImplied ? undefined : abilities),
  )
}
</script>

<template>
  <div class="columns">
    <NameField :path="path" class="wide" />
    <NumberField :path="[...path, 'health']" label="Health" :range="RANGES.amount" />
  </div>
  <div class="columns">
    <TextField :path="[...path, 'species']" label="Species" :suggestions="SPECIES" />
    <TextField
      :path="[...path, 'profession']"
      label="Profession"
      :suggestions="PROFESSIONS.map((it) => it.profession)"
    />
  </div>
  <div class="columns">
    <NumberField
      v-for="key in ATTRIBUTES"
      :key="key"
      :path="[...path, key]"
      :label="capitalised(key)"
      :range="RANGES.dice"
    />
  </div>
  <NamesField :path="[...path, 'weapons']" label="Weapons" :names="namesOf(doc.level, 'weapon')" />
  <fieldset class="stack tight">
    <legend class="field-label">Abilities</legend>
    <CheckInput
      v-for="ability in ABILITIES"
      :key="ability"
      :label="ABILITY_NAMES[ability]"
      :note="ABILITY_TEXT[ability]"
      :value="abilitiesOf(hero).includes(ability)"
      @choose="toggleAbility(ability)"
    />
  </fieldset>
  <template v-if="path[0] === 'allies'">
    <SectionsField :path="[...path, 'section']" label="Section" shape="one" />
    <CheckField
      :path="[...path, 'reserve']"
      label="Reserve"
      note="Stays off the map until an event calls it."
    />
  </template>
</template>
