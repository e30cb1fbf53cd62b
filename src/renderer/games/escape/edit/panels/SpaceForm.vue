<script setup lang="ts">
import LinkedTo from '@renderer/features/edit/fields/LinkedTo.vue'
import SectionFields from '@renderer/features/edit/panels/SectionFields.vue'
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
  <SectionFields :path>
    <LinkedTo :id />
    <div class="row wrap">
      <button
        v-for="piece in contentsOf(doc.level, id)"
        :key="piece.path.join()"
        @click="reveal(piece.path)"
      >
        {{ piece.name }}
      </button>
      <AddMenu label="Place something here" :additions />
    </div>
  </SectionFields>
</template>
