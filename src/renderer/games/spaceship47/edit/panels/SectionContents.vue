<script setup lang="ts">
// What a section is linked to, and who starts in it.
import { Hexagon } from '@lucide/vue'
import LinkedTo from '@renderer/features/edit/fields/LinkedTo.vue'
import { useSelection } from '@renderer/features/edit/selection'
import AddMenu from '@renderer/ui/AddMenu.vue'
import CheckInput from '@renderer/ui/CheckInput.vue'
import { toggleStart } from '@shared/games/spaceship47/edits/creatures'
import { computed } from 'vue'
import { useSpaceship47 } from '../../document'
import { useEnemyPalette } from '../enemy-palette'

const props = defineProps<{ id: string }>()
const [doc, palette, selection] = [useSpaceship47(), useEnemyPalette(), useSelection()]
const enemies = computed(() => doc.level.enemies.filter(({ section }) => section === props.id))

const additions = computed(() =>
  [...palette.own, ...palette.presets].map(({ name }) => ({
    label: name,
    add() {
      palette.chosenName = name
      palette.place(props.id)
    },
  })),
)
</script>

<template>
  <LinkedTo :id="id" />
  <CheckInput
    label="The Heroes start here"
    :value="doc.level.start.includes(id)"
    @update:value="doc.edit('Change the start', (level) => toggleStart(level, id))"
  />
  <div class="row wrap">
    <button
      v-for="{ name } in enemies"
      :key="name"
      @click="selection.set([{ kind: 'creature', id: name }])"
    >
      <Hexagon class="danger" /> {{ name }}
    </button>
    <AddMenu label="Place an enemy" :additions="additions" />
  </div>
</template>
