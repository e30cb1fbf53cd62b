<script setup lang="ts">
import { sectionAt } from '@renderer/canvas/hit'
import TokenPicture from '@renderer/canvas/TokenPicture.vue'
import PiecePalette, { type Palette } from '@renderer/features/edit/tools/PiecePalette.vue'
import type { EnemyType } from '@shared/games/spaceship47/model/schema'
import { tacticsText } from '@shared/games/spaceship47/model/words'
import { computed } from 'vue'
import { useEnemyPalette } from './enemy-palette'

const enemies = useEnemyPalette()
const entryOf = (type: EnemyType) => ({ name: type.name, tip: tacticsText(type).join(' ') })

const palette = computed((): Palette => ({
  chosen: enemies.chosen.name,
  choose: (name) => (enemies.chosenName = name),
  ghost: enemies.ghost,
  placeAt(pointer) {
    const section = sectionAt(pointer)
    if (section) enemies.place(section)
  },
}))
</script>

<template>
  <PiecePalette
    v-slot="{ entry }"
    aria-label="Enemy palette"
    :palette
    :groups="{
      'Place an enemy': enemies.own.map(entryOf),
      'Ready-made types': enemies.presets.map(entryOf),
    }"
  >
    <TokenPicture :token="enemies.tokens.get(entry)!" />
  </PiecePalette>
</template>
