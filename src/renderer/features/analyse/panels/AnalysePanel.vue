<script setup lang="ts">
import { reveal } from '@renderer/features/edit/reveal'
import ObstacleButtons from '@renderer/features/play/panels/ObstacleButtons.vue'
import { TabsContent, TabsList, TabsRoot, TabsTrigger } from 'reka-ui'
import { computed, watchEffect } from 'vue'
import { useAnalysis } from '../analysis'
import { analysed } from '../analysis-view'
import { useSettings } from '../settings'
import FindingsTab from './FindingsTab.vue'
import PartiesTab from './PartiesTab.vue'
import PlacesTab from './PlacesTab.vue'
import RunSettings from './RunSettings.vue'
import TuneTab from './TuneTab.vue'
import WinRate from './WinRate.vue'

const [analysis, settings] = [useAnalysis(), useSettings()]
const ownTabs = computed(() => analysed().analysisView.tabs)
const tabs = computed((): Record<string, string> => ({
  findings: 'Findings',
  parties: settings.heroes.length > 0 ? 'Parties' : 'Bots',
  ...Object.fromEntries(Object.keys(ownTabs.value).map((label) => [label, label])),
  places: 'Places',
  tune: 'Tune',
}))

// Another ruleset may lack the tab that was open.
watchEffect(() => {
  if (!(analysis.tab in tabs.value)) analysis.tab = 'findings'
})
</script>

<template>
  <aside aria-label="Analysis">
    <div v-if="settings.obstacles.length > 0" class="panel-body stack">
      <h2>The bots cannot play this yet</h2>
      <div class="stack tight">
        <p>Mend these, and they will tell you how hard the level is.</p>
        <ObstacleButtons :obstacles="settings.obstacles" @show="reveal" />
      </div>
      <RunSettings v-if="settings.benched.length > 0" class="group" />
    </div>
    <template v-else>
      <WinRate />
      <TabsRoot v-model="analysis.tab" class="results">
        <TabsList class="panel-tabs">
          <TabsTrigger v-for="(label, tab) in tabs" :key="tab" :value="tab" class="quiet">{{
            label
          }}</TabsTrigger>
        </TabsList>
        <TabsContent v-for="(_, tab) in tabs" :key="tab" :value="tab" class="panel-body">
          <div class="stack">
            <TuneTab v-if="tab === 'tune'" />
            <PartiesTab v-else-if="tab === 'parties'" />
            <template v-else-if="analysis.tally">
              <FindingsTab v-if="tab === 'findings'" :tally="analysis.tally" />
              <PlacesTab v-else-if="tab === 'places'" />
              <component :is="ownTabs[tab]" v-else :job="settings.job" :tally="analysis.tally" />
            </template>
          </div>
        </TabsContent>
      </TabsRoot>
    </template>
  </aside>
</template>

<style scoped>
.results {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
  border-top: 1px solid var(--line);
}

.panel-body {
  outline-offset: -2px;
}

/* With little room, the whole panel scrolls as one. */
@container window (width < 52rem) {
  .results,
  .results .panel-body {
    flex: none;
  }
}
</style>
