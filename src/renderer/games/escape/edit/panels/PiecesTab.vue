<script setup lang="ts">
// Everything on the board, as lists.
import EntryCard from '@renderer/features/edit/fields/EntryCard.vue'
import CommandButton from '@renderer/ui/CommandButton.vue'
import { chipsOf, LANDMARK_IDS } from '@shared/games/escape/drawing/map'
import { computed } from 'vue'
import { useEscape } from '../../document'
import { chipName, describeEnemy } from '../describe'
import { chipForm } from '../pieces'
import EnemyForm from './EnemyForm.vue'
import LandmarkField from './LandmarkField.vue'

const doc = useEscape()
const chips = computed(() => chipsOf(doc.level))
</script>

<template>
  <div class="stack">
    <div class="stack tight">
      <h2>Places</h2>
      <div class="columns">
        <LandmarkField
          v-for="landmark in LANDMARK_IDS"
          :key="landmark"
          :landmark="landmark"
          class="wide"
        />
      </div>
    </div>
    <div class="group stack tight">
      <h2>Enemies</h2>
      <EntryCard
        v-for="(enemy, index) in doc.level.enemies"
        :key="index"
        :path="['enemies', index]"
        :name="enemy.name"
        :summary="`On ${enemy.space} · ${describeEnemy(enemy)}`"
      >
        <EnemyForm :path="['enemies', index]" />
      </EntryCard>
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
