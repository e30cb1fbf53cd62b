<script setup lang="ts">
import ChoiceField from '@renderer/features/edit/fields/ChoiceField.vue'
import EntryList from '@renderer/features/edit/fields/EntryList.vue'
import NameField from '@renderer/features/edit/fields/NameField.vue'
import NumberField from '@renderer/features/edit/fields/NumberField.vue'
import { usePanel } from '@renderer/features/edit/panel'
import AddMenu from '@renderer/ui/AddMenu.vue'
import ChoiceInput from '@renderer/ui/ChoiceInput.vue'
import { percent } from '@shared/base/text'
import {
  addComponent,
  setStartingDamage,
  startingDamage,
} from '@shared/games/smuggler/edits/entries'
import type { Component } from '@shared/games/smuggler/model/ship'
import { chanceOf } from '@shared/games/smuggler/model/tables'
import { MOST, PART_TEXTS, PARTS } from '@shared/games/smuggler/model/terms'
import { DAMAGE_NAMES } from '@shared/games/smuggler/model/words'
import { useSmuggler } from '../../document'
import { describeComponent } from '../describe'

const PART_NAMES = PARTS.map((part) => [part, PART_TEXTS[part].name] as const)
const DAMAGES = DAMAGE_NAMES.map((name, damage) => [damage, name] as const)
const FIGURES = {
  'Daily costs': [
    { path: ['costs', 'docking'], label: 'Docking' },
    { path: ['costs', 'brokenLounge'], label: 'More with no Lounge' },
    { path: ['costs', 'healing'], label: 'Each +1 to heal' },
  ],
  'Other rolls': [
    { path: ['rolls', 'heal'], label: 'Healing needs' },
    { path: ['rolls', 'asteroids'], label: 'Asteroids need' },
    { path: ['rolls', 'wildernessRepair'], label: 'Repairs in Wilderness' },
    { path: ['rolls', 'adriftRepair'], label: 'Repairs in space' },
  ],
}
const [doc, panel] = [useSmuggler(), usePanel()]

const additions = PART_NAMES.map(([part, label]) => ({
  label,
  add() {
    doc.edit('Add component', (level) => addComponent(level, part))
    panel.unfold(['components', doc.level.components.length - 1])
  },
}))

const setDamage = (name: string, damage: number) =>
  doc.edit('Change the starting damage', (level) => setStartingDamage(level, name, damage))

function damageText(name: string) {
  const damage = doc.level.number === 1 ? startingDamage(doc.level, name) : 0
  return damage > 0 ? `Starts ${DAMAGE_NAMES[damage]}. ` : ''
}

const summary = (component: Component) => damageText(component.name) + describeComponent(component)
</script>

<template>
  <div class="stack">
    <div class="stack tight">
      <div class="row wrap titled">
        <h2>Components</h2>
        <AddMenu
          v-if="doc.level.components.length < MOST.components"
          label="Add a component"
          :additions
        />
      </div>
      <p class="soft">
        The standard figures are published, but for the Vacuum Suits and the turrets, which are
        ours.
      </p>
      <EntryList v-slot="{ entry: component, path, at }" list="components" :summary ordered>
        <div class="columns">
          <NameField :path />
          <ChoiceField :path="at('part')" label="Works as" :options="PART_NAMES" />
        </div>
        <p class="soft">When Damaged (Really Damaged): {{ PART_TEXTS[component.part].damaged }}.</p>
        <div class="columns">
          <NumberField :path="at('needs')" label="Repair needs" />
          <NumberField :path="at('cost')" label="Repair costs" />
          <NumberField :path="at('price')" label="Port price" />
        </div>
        <p class="soft">
          Two dice make {{ component.needs }} or more {{ percent(chanceOf(component.needs)) }} of
          the time.
        </p>
        <ChoiceInput
          v-if="doc.level.number === 1"
          label="At the start"
          :value="startingDamage(doc.level, component.name)"
          :options="DAMAGES"
          @update:value="setDamage(component.name, $event)"
        />
      </EntryList>
    </div>
    <section
      v-for="(fields, title) in FIGURES"
      :key="title"
      class="group stack"
      :aria-label="title"
    >
      <h2>{{ title }}</h2>
      <div class="columns">
        <NumberField v-for="field in fields" :key="field.label" v-bind="field" class="wide" />
      </div>
    </section>
  </div>
</template>
