<script setup lang="ts">
import TokenPicture from '@renderer/canvas/TokenPicture.vue'
import EntryButtons from '@renderer/features/edit/fields/EntryButtons.vue'
import EntryList from '@renderer/features/edit/fields/EntryList.vue'
import { reveal } from '@renderer/features/edit/reveal'
import AddMenu, { type Addition } from '@renderer/ui/AddMenu.vue'
import CommandButton from '@renderer/ui/CommandButton.vue'
import { tokensOf } from '@shared/games/spaceship47/drawing/tokens'
import { addEnemyType } from '@shared/games/spaceship47/edits/add'
import { ENEMY_TYPES } from '@shared/games/spaceship47/model/presets'
import type { Enemy, EnemyType } from '@shared/games/spaceship47/model/schema'
import { tacticsText } from '@shared/games/spaceship47/model/words'
import { computed } from 'vue'
import { useSpaceship47 } from '../../document'
import { addWith } from '../add-entry'
import EnemyTypeForm from './EnemyTypeForm.vue'

const doc = useSpaceship47()
const tokens = computed(() => tokensOf(doc.level))

const summary = (type: EnemyType) => `${type.health} health · ${tacticsText(type).join(' ')}`

function whereabouts({ section, reserve, minHeroes = 1 }: Enemy) {
  return [`in ${section}`, reserve && 'reserve', minHeroes > 1 && `${minHeroes}+ Heroes`]
    .filter(Boolean)
    .join(', ')
}

const additions = ENEMY_TYPES.map((type): Addition => ({
  label: type.name,
  note: summary(type),
  add: () => addWith('enemyTypes', 'enemy type', (level) => addEnemyType(level, type)),
}))
</script>

<template>
  <div class="stack">
    <div class="stack tight">
      <h2>Enemy types</h2>
      <EntryList v-slot="{ path }" list="enemyTypes" :tokens="tokens.types" :summary
        ><EnemyTypeForm :path
      /></EntryList>
      <AddMenu label="Add an enemy type" :additions />
      <CommandButton command="borrow" label="Add from another level…" class="quiet add" />
      <CommandButton command="cast" label="Edit as a table…" class="quiet add" />
    </div>
    <div class="group stack tight">
      <h2>Enemies, in the order they act</h2>
      <ol>
        <li v-for="(enemy, index) in doc.level.enemies" :key="index" class="row">
          <button class="quiet line" @click="reveal(['enemies', index])">
            <TokenPicture :token="tokens.creatures.get(enemy.name)!" />
            <span class="grow"
              >{{ enemy.name }} <span class="soft">{{ whereabouts(enemy) }}</span></span
            >
          </button>
          <EntryButtons :path="['enemies', index]" :name="enemy.name" ordered />
        </li>
      </ol>
      <CommandButton command="tool-enemy" label="Place enemies on the map" />
    </div>
  </div>
</template>
