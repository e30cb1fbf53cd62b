<script setup lang="ts">
import CheckField from '@renderer/features/edit/fields/CheckField.vue'
import EntryButtons from '@renderer/features/edit/fields/EntryButtons.vue'
import NameField from '@renderer/features/edit/fields/NameField.vue'
import StoryFields from '@renderer/features/edit/panels/StoryFields.vue'
import TitleFields from '@renderer/features/edit/fields/TitleFields.vue'
import PortraitPicker from '@renderer/features/edit/panels/PortraitPicker.vue'
import AddMenu from '@renderer/ui/AddMenu.vue'
import { tokensOf } from '@shared/games/escape/drawing/map'
import { addHero } from '@shared/games/escape/edits/pieces'
import { MOST_HEROES } from '@shared/games/escape/model/schema'
import { useEscape } from '../../document'

const doc = useEscape()
const add = () => doc.edit('Add Hero', addHero)
</script>

<template>
  <div class="stack">
    <TitleFields />
    <StoryFields />
    <div class="group stack tight">
      <h2>Heroes</h2>
      <p class="soft">
        One for each player, up to {{ MOST_HEROES }}. They take turns in this order.
      </p>
      <div v-for="({ name }, index) in doc.level.heroes" :key="index" class="row bottoms">
        <PortraitPicker :path="['heroes', index]" :token="tokensOf(doc.level).get(name)!" />
        <NameField :path="['heroes', index]" :label="`Hero ${index + 1}`" class="grow" />
        <EntryButtons :path="['heroes', index]" :name ordered />
      </div>
      <AddMenu v-if="doc.level.heroes.length < MOST_HEROES" label="Add a Hero" :add />
    </div>
    <div class="group stack tight">
      <h2>House rules</h2>
      <CheckField
        :path="['houseRules', 'equalHits']"
        label="An equal roll is enough"
        note="Usually a roll must be more than the number to beat."
      />
      <CheckField
        :path="['houseRules', 'stopShort']"
        label="A Hero may stop short anywhere"
        note="Usually a Hero moves as many spaces as were rolled."
      />
      <CheckField
        :path="['houseRules', 'fightAtShip']"
        label="Enemies guard the ship"
        note="Stopping on the ship starts a fight like anywhere else, which a Hero must win to board."
      />
    </div>
  </div>
</template>
