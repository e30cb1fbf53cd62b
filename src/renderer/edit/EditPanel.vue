<script setup lang="ts">
import { TabsContent, TabsList, TabsRoot, TabsTrigger } from 'reka-ui'
import { watch, type Component } from 'vue'
import { useDocument } from '../shell/document'
import { settle } from '../shell/unfinished'
import { useEditor } from './editor'
import { usePanel, type Tab } from './panel'
import EnemiesTab from './panels/EnemiesTab.vue'
import HeroesTab from './panels/HeroesTab.vue'
import ListTab from './panels/ListTab.vue'
import MapTab from './panels/MapTab.vue'
import MissionTab from './panels/MissionTab.vue'
import WeaponsTab from './panels/WeaponsTab.vue'
import { useSelection } from './selection'

const TABS: Record<Tab, { label: string; body: Component }> = {
  map: { label: 'Map', body: MapTab },
  list: { label: 'List', body: ListTab },
  heroes: { label: 'Heroes', body: HeroesTab },
  weapons: { label: 'Weapons', body: WeaponsTab },
  enemies: { label: 'Enemies', body: EnemiesTab },
  mission: { label: 'Mission', body: MissionTab },
}

const [doc, editor, panel, selection] = [useDocument(), useEditor(), usePanel(), useSelection()]

// These tools have their own things to show on the Map tab.
watch(
  () => editor.toolId,
  (id) => {
    if (id === 'enemy' || id === 'wall') panel.tab = 'map'
    if (id === 'wall') selection.clear()
  },
)
</script>

<template>
  <TabsRoot v-model="panel.tab" as="aside" aria-label="Level">
    <TabsList class="tabs" @pointerdown="settle">
      <TabsTrigger v-for="({ label }, tab) in TABS" :key="tab" :value="tab" class="quiet">{{
        label
      }}</TabsTrigger>
    </TabsList>
    <TabsContent
      v-for="({ body }, tab) in TABS"
      :key="tab"
      :value="tab"
      class="panel-body"
      :tabindex="-1"
    >
      <component :is="body" :key="doc.opened" />
    </TabsContent>
  </TabsRoot>
</template>

<style scoped>
.tabs {
  display: flex;
  flex-wrap: wrap;
  padding: 0.35rem 0.3rem;
  border-bottom: 1px solid var(--line);
}

.tabs :deep(button) {
  flex: auto;
  padding-inline: 0.2rem;
}

.panel-body {
  outline: none;
}

@container window (width < 52rem) {
  .tabs {
    --control: 1.7rem;
    padding: 0.2rem;
    font-size: 0.75rem;
  }
}
</style>
