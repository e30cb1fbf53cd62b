<script setup lang="ts">
import { useNotices } from '@renderer/state/notices'
import CheckList from '@renderer/ui/CheckList.vue'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import { listedBriefly, quoted } from '@shared/base/text'
import { toggled } from '@shared/format/edits'
import { borrow } from '@shared/games/spaceship47/edits/add'
import type { Level } from '@shared/games/spaceship47/model/schema'
import { shallowRef } from 'vue'
import { useSpaceship47 } from '../../document'

const HEADINGS = {
  heroes: 'Heroes',
  weapons: 'Weapons',
  powers: 'Powers',
  statuses: 'Statuses',
  enemyTypes: 'Enemy types',
}

const props = defineProps<{ source: Level }>()
const emit = defineEmits<{ close: [] }>()
const [doc, notices] = [useSpaceship47(), useNotices()]

const groups = (Object.keys(HEADINGS) as (keyof typeof HEADINGS)[])
  .filter((list) => props.source[list])
  .map((list) => ({
    heading: HEADINGS[list],
    picks: props.source[list]!.map(({ name }) => ({ list, name })),
  }))
const chosen = shallowRef<(typeof groups)[number]['picks']>([])

const describe = ({ name }: { name: string }) => ({ label: name })

function add() {
  emit('close')
  const { level, notes } = borrow(doc.level, props.source, chosen.value)
  const isUnchanged = level === doc.level
  doc.edit('Add from another level', () => level)
  const names = listedBriefly(chosen.value.map(({ name }) => name))
  notices.tell(
    [isUnchanged ? `This level already has ${names}.` : `Added ${names}.`, ...notes].join(' '),
  )
}
</script>

<template>
  <ModalDialog :title="`Add from ${quoted(source.title)}`" width="38rem" @close="emit('close')">
    <div class="columns lists">
      <div
        v-for="{ heading, picks } in groups"
        :key="heading"
        class="stack tight"
        role="group"
        :aria-label="heading"
      >
        <h3>{{ heading }}</h3>
        <CheckList
          :items="picks"
          :ticked="chosen"
          :describe
          @toggle="chosen = toggled(chosen, $event)"
        />
        <p v-if="picks.length === 0" class="soft">It has none.</p>
      </div>
    </div>
    <div class="row">
      <button class="primary" :disabled="chosen.length === 0" @click="add">Add</button>
      <button @click="emit('close')">Cancel</button>
    </div>
  </ModalDialog>
</template>

<style scoped>
.lists {
  overflow-y: auto;
}
</style>
