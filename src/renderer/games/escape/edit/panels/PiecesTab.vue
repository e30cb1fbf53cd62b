<script setup lang="ts">
// Everything on the board, as lists.
import EntryCard from '@renderer/features/edit/fields/EntryCard.vue'
import EntryList from '@renderer/features/edit/fields/EntryList.vue'
import CommandButton from '@renderer/ui/CommandButton.vue'
import { chipsOf, LANDMARK_IDS, tokensOf } from '@shared/games/escape/drawing/map'
import { LANDMARKS } from '@shared/games/escape/drawing/signs'
import type { Enemy } from '@shared/games/escape/model/schema'
import { computed } from 'vue'
import { useEscape } from '../../document'
import { chipName, describeEnemy } from '../describe'
import { chipForm } from '../pieces'
import EnemyForm from './EnemyForm.vue'
import SpaceField from './SpaceField.vue'

const doc = useEscape()
const chips = computed(() => chipsOf(doc.level))
const summary = (enemy: Enemy) => `On ${enemy.space} · ${describeEnemy(enemy)}`
</script>

<template>
  <div class="stack">
    <div class="stack tight">
      <h2>Places</h2>
      <div class="columns">
        <SpaceField
          v-for="id in LANDMARK_IDS"
          :key="id"
          :path="[id]"
          :label="LANDMARKS[id].name"
          class="wide"
        />
      </div>
    </div>
    <div class="group stack tight">
      <h2>Enemies</h2>
      <EntryList v-slot="{ path }" list="enemies" :tokens="tokensOf(doc.level)" :summary
        ><EnemyForm :path
      /></EntryList>
      <CommandButton command="tool-enemy" label="Place an enemy" class="quiet add" />
    </div>
    <div class="group stack tight">
      <h2>Items, droids and computers</h2>
      <EntryCard
        v-for="chip in chips"
        :key="`${chip.list} ${chip.index}`"
        :path="[chip.list, chip.index]"
        :name="chipName(doc.level, chip)"
        :summary="`On ${chip.space}`"
      >
        <component :is="chipForm(chip.list)" :path="[chip.list, chip.index]" />
      </EntryCard>
      <CommandButton command="tool-item" label="Place an item" class="quiet add" />
    </div>
  </div>
</template>
