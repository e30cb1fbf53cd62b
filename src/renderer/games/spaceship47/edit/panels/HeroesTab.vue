<script setup lang="ts">
import EntryList from '@renderer/features/edit/fields/EntryList.vue'
import AddMenu, { type Addition } from '@renderer/ui/AddMenu.vue'
import CommandButton from '@renderer/ui/CommandButton.vue'
import { tokensOf } from '@shared/games/spaceship47/drawing/tokens'
import { addHero, nameFor } from '@shared/games/spaceship47/edits/add'
import { PROFESSIONS, WEAPONS } from '@shared/games/spaceship47/model/presets'
import type { Hero, Level } from '@shared/games/spaceship47/model/schema'
import { computed } from 'vue'
import { useSpaceship47 } from '../../document'
import { addEntry, addWith } from '../add-entry'
import { likelySection } from '../options'
import HeroForm from './HeroForm.vue'

const doc = useSpaceship47()
const tokens = computed(() => tokensOf(doc.level).creatures)

const figures = ({ physique, vision, intelligence }: Omit<Hero, 'name'>) =>
  `Physique ${physique}, Vision ${vision}, Intelligence ${intelligence}`

function summary({
  species = '',
  profession = '',
  health,
  weapons = [],
  powers = [],
  statuses = [],
}: Hero) {
  return [`${species} ${profession}`.trim(), `${health} health`, ...weapons, ...powers, ...statuses]
    .filter(Boolean)
    .join(' · ')
}

const allySummary = (ally: Level['allies'][number]) => `In ${ally.section} · ${summary(ally)}`

const heroes = PROFESSIONS.map((preset): Addition => ({
  label: preset.profession,
  note: figures(preset),
  add: () =>
    addWith('heroes', 'Hero', (level) =>
      addHero(level, { name: preset.profession, species: 'Human', ...preset }, WEAPONS),
    ),
}))

function addAlly() {
  const name = nameFor(doc.level, 'creature', 'Scientist')
  addEntry('allies', 'ally', {
    name,
    physique: 1,
    vision: 1,
    intelligence: 3,
    health: 3,
    section: likelySection(),
  })
}
</script>

<template>
  <div class="stack">
    <div class="stack tight">
      <h2>Heroes</h2>
      <EntryList v-slot="{ path }" list="heroes" :tokens :summary ordered
        ><HeroForm :path
      /></EntryList>
      <AddMenu label="Add a Hero" :additions="heroes" />
      <CommandButton command="borrow" label="Add from another level…" class="quiet add" />
      <CommandButton command="cast" label="Edit as a table…" class="quiet add" />
    </div>
    <div class="group stack tight">
      <h2>Allies</h2>
      <p class="soft">
        Run by the players, but not part of the party: a scientist to escort, a hacked gun.
      </p>
      <EntryList v-slot="{ path }" list="allies" :tokens :summary="allySummary" ordered
        ><HeroForm :path
      /></EntryList>
      <AddMenu label="Add an ally" :add="addAlly" />
    </div>
  </div>
</template>
