<script setup lang="ts">
// What a section is linked to, and who starts in it.
import { Hexagon } from '@lucide/vue'
import { toggleStart } from '@shared/rulesets/spaceship47/edits/creatures'
import { computed } from 'vue'
import LinkedTo from '../../../../edit/fields/LinkedTo.vue'
import { useSpaceship47 } from '../../document'
import { useEnemyPalette } from '../enemy-palette'
import AddMenu from '../../../../edit/fields/AddMenu.vue'
import CheckInput from '../../../../edit/fields/CheckInput.vue'
import { useSelection } from '../../../../edit/selection'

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
    @choose="doc.edit('Change the start', (level) => toggleStart(level, id))"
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
