<script setup lang="ts">
import { ChevronRight } from '@lucide/vue'
import { usePanel } from '@renderer/features/edit/panel'
import { unique } from '@shared/base/lists'
import { TABLE_IDS, TABLES } from '@shared/games/smuggler/model/tables'
import { computed } from 'vue'
import { useSmuggler } from '../../document'
import { sourceOf } from '../sources'
import TableForm from './TableForm.vue'

const GROUPS = unique(TABLE_IDS.map((id) => TABLES[id].group))
const [doc, panel] = [useSmuggler(), usePanel()]
const open = computed(() => TABLE_IDS.find((id) => panel.isUnfolded(['tables', id])))
</script>

<template>
  <TableForm v-if="open" :id="open" :key="open" />
  <div v-else class="stack">
    <p class="soft">Every table can be changed. If you own the game, type in its own.</p>
    <section v-for="group in GROUPS" :key="group" class="group">
      <h2>{{ group }}</h2>
      <button
        v-for="id in TABLE_IDS.filter((it) => TABLES[it].group === group)"
        :key="id"
        class="quiet line"
        @click="panel.unfold(['tables', id])"
      >
        <span class="grow">{{ TABLES[id].title }}</span>
        <span class="soft">{{ sourceOf(doc.level, id).tag }}</span>
        <ChevronRight />
      </button>
    </section>
  </div>
</template>
