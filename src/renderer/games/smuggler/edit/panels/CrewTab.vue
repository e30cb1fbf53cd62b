<script setup lang="ts">
import CheckField from '@renderer/features/edit/fields/CheckField.vue'
import ChoiceField from '@renderer/features/edit/fields/ChoiceField.vue'
import EntryList from '@renderer/features/edit/fields/EntryList.vue'
import NameField from '@renderer/features/edit/fields/NameField.vue'
import NumberField from '@renderer/features/edit/fields/NumberField.vue'
import { usePanel } from '@renderer/features/edit/panel'
import AddMenu from '@renderer/ui/AddMenu.vue'
import { capitalised } from '@shared/base/text'
import { addCrewMember } from '@shared/games/smuggler/edits/entries'
import type { CrewMember } from '@shared/games/smuggler/model/schema'
import { MOST, SKILLS } from '@shared/games/smuggler/model/terms'
import { useSmuggler } from '../../document'
import { describeMember } from '../describe'
import PlanetField from './PlanetField.vue'
import SheetForm from './SheetForm.vue'

const KINDS = { person: 'A person', droid: 'A droid', pet: 'A pet' }
const [doc, panel] = [useSmuggler(), usePanel()]

async function add() {
  doc.edit('Add crew member', addCrewMember)
  panel.unfold(['crew', doc.level.crew.length - 1])
  await panel.focusForm()
}

const summary = (member: CrewMember) => describeMember(doc.level, member)
</script>

<template>
  <div class="stack">
    <div class="stack tight">
      <div class="row wrap titled">
        <h2>Crew for hire</h2>
        <AddMenu v-if="doc.level.crew.length < MOST.crew" label="Add a crew member" :add />
      </div>
      <EntryList v-slot="{ entry: member, path, at }" list="crew" :summary ordered>
        <div class="columns">
          <NameField :path class="wide" />
          <ChoiceField :path="at('kind')" label="Is" :options="KINDS" usual="person" />
        </div>
        <p v-if="member.kind" class="soft">Droids and pets do not fight.</p>
        <div class="columns">
          <PlanetField :path="at('home')" label="Hired at" none="Nowhere" class="wide" />
          <NumberField :path="at('wage')" label="Daily wage" />
        </div>
        <div class="columns">
          <NumberField
            v-for="skill in SKILLS"
            :key="skill"
            :path="at('skills', skill)"
            :label="capitalised(skill)"
            when-empty="0"
          />
        </div>
        <CheckField :path="at('partner')" label="May join as a Partner" />
        <CheckField
          :path="at('fugitive')"
          label="A fugitive"
          note="Leaves Wanted counters behind."
        />
      </EntryList>
    </div>
    <SheetForm />
  </div>
</template>
