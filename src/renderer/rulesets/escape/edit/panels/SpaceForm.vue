<script setup lang="ts">
import type { Path } from '@shared/level/path'
import { computed } from 'vue'
import { showCulprit } from '../../../../edit/culprit'
import AddMenu from '../../../../edit/fields/AddMenu.vue'
import LinkedTo from '../../../../edit/fields/LinkedTo.vue'
import NameField from '../../../../edit/fields/NameField.vue'
import PlaceFields from '../../../../edit/fields/PlaceFields.vue'
import TextField from '../../../../edit/fields/TextField.vue'
import { useEscape } from '../../document'
import { contentsOf } from '../describe'
import { usePlacing } from '../placing'
import { STOCK } from '../stock'

const props = defineProps<{ path: Path }>()
const [doc, placing] = [useEscape(), usePlacing()]
const id = computed(() => doc.level.map.sections[props.path[2] as number].id)
const additions = [...STOCK.landmark, ...STOCK.enemy, ...STOCK.item].map((stock) => ({
  label: stock.name,
  add: () => placing.place(stock, id.value),
}))
</script>

<template>
  <div class="columns">
    <NameField :path="path" label="Letter" /><TextField
      :path="[...path, 'name']"
      label="Name"
      class="wide"
      placeholder="None"
    />
  </div>
  <LinkedTo :id="id" />
  <div class="row wrap">
    <button
      v-for="piece in contentsOf(doc.level, id)"
      :key="piece.path.join()"
      @click="showCulprit(piece.path)"
    >
      {{ piece.name }}
    </button>
    <AddMenu label="Place something here" :additions="additions" />
  </div>
  <PlaceFields :path="path" class="group" />
  <TextField :path="[...path, 'note']" label="Note" :lines="2" />
</template>
