<script setup lang="ts">
import LinkedTo from '@renderer/features/edit/fields/LinkedTo.vue'
import NameField from '@renderer/features/edit/fields/NameField.vue'
import PlaceFields from '@renderer/features/edit/fields/PlaceFields.vue'
import TextField from '@renderer/features/edit/fields/TextField.vue'
import { reveal } from '@renderer/features/edit/reveal'
import AddMenu from '@renderer/ui/AddMenu.vue'
import type { Path } from '@shared/format/path'
import { computed } from 'vue'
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
      @click="reveal(piece.path)"
    >
      {{ piece.name }}
    </button>
    <AddMenu label="Place something here" :additions="additions" />
  </div>
  <PlaceFields :path="path" class="group" />
  <TextField :path="[...path, 'note']" label="Note" :lines="2" />
</template>
