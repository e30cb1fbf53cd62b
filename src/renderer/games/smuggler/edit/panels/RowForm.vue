<script setup lang="ts">
import { appendEntry } from '@renderer/features/edit/fields/binding'
import EntryButtons from '@renderer/features/edit/fields/EntryButtons.vue'
import NameField from '@renderer/features/edit/fields/NameField.vue'
import NumberFields from '@renderer/features/edit/fields/NumberFields.vue'
import AddMenu from '@renderer/ui/AddMenu.vue'
import { capitalised } from '@shared/base/text'
import { canSplit, newEffect, splitRow } from '@shared/games/smuggler/edits/entries'
import { EFFECTS, effectText } from '@shared/games/smuggler/model/effect-kinds'
import { TABLES, type TableId } from '@shared/games/smuggler/model/tables'
import { MOST } from '@shared/games/smuggler/model/terms'
import { computed } from 'vue'
import { useSmuggler } from '../../document'
import EffectForm from './EffectForm.vue'

const ROLLS = [
  ['from', 'Lowest roll', 'No limit'],
  ['to', 'Highest roll', 'No limit'],
] as const

const props = defineProps<{ id: TableId; index: number }>()
const emit = defineEmits<{ split: [] }>()
const doc = useSmuggler()
const path = computed(() => ['tables', props.id, 'rows', props.index])
const rows = computed(() => doc.level.tables[props.id].rows)
const row = computed(() => rows.value[props.index])

const additions = computed(() =>
  TABLES[props.id].effects.map((kind) => ({
    label: EFFECTS[kind].title,
    note: capitalised(effectText(newEffect(kind), props.id)),
    add: () => appendEntry('Add effect', [...path.value, 'effects'], newEffect(kind)),
  })),
)

function split() {
  doc.edit('Split row', (level) => splitRow(level, props.id, props.index))
  emit('split')
}
</script>

<template>
  <div class="stack form" data-form>
    <NameField :path label="Result" />
    <div class="columns">
      <NumberFields :path :fields="ROLLS" />
    </div>
    <EffectForm
      v-for="(effect, at) in row.effects"
      :key="at"
      :path="[...path, 'effects', at]"
      :effect
      :table="id"
    />
    <AddMenu v-if="(row.effects?.length ?? 0) < MOST.effects" label="Add an effect" :additions />
    <div class="row">
      <button v-if="canSplit(row) && rows.length < MOST.rows" @click="split">Split in two</button>
      <span class="grow" />
      <EntryButtons :path :name="`the row ${row.name}`" ordered />
    </div>
  </div>
</template>

<style scoped>
.form {
  padding: 0.1rem 0.5rem 0.5rem;
}
</style>
