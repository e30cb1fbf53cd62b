<script setup lang="ts">
import { reveal } from '@renderer/features/edit/reveal'
import ObstacleButtons from '@renderer/features/play/panels/ObstacleButtons.vue'
import { TabsContent, TabsList, TabsRoot, TabsTrigger } from 'reka-ui'
import { computed, watchEffect } from 'vue'
import { useAnalysis } from '../analysis'
import { analysed } from '../analysis-view'
import { PLAYTESTS_TAB, usePlaytests } from '../playtests'
import { useSettings } from '../settings'
import FindingsTab from './FindingsTab.vue'
import PartyChoice from './PartyChoice.vue'
import PartyGrid from './PartyGrid.vue'
import PeopleTab from './PeopleTab.vue'
import TensionTab from './TensionTab.vue'
import TuneTab from './TuneTab.vue'
import WinRate from './WinRate.vue'

const [analysis, playtests, settings] = [useAnalysis(), usePlaytests(), useSettings()]
const own = computed(() => analysed().analysisView.tab)
const tabs = computed(() => [
  'Findings',
  'Tension',
  own.value.label,
  'Tune',
  ...(playtests.isOpen ? [PLAYTESTS_TAB] : []),
])

// Another ruleset may lack the tab that was open.
watchEffect(() => {
  if (!tabs.value.includes(analysis.tab)) analysis.tab = 'Findings'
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
      <PartyChoice v-if="settings.benched.length > 0" class="group" />
      <PeopleTab v-if="playtests.isOpen" />
    </div>
    <template v-else>
      <WinRate />
      <TabsRoot v-model="analysis.tab" class="results">
        <TabsList class="panel-tabs">
          <TabsTrigger v-for="tab in tabs" :key="tab" :value="tab" class="quiet">{{
            tab
          }}</TabsTrigger>
        </TabsList>
        <TabsContent v-for="tab in tabs" :key="tab" :value="tab" class="panel-body">
          <div class="stack">
            <template v-if="tab === own.label && settings.heroes.length > 1">
              <PartyChoice />
              <PartyGrid />
            </template>
            <TuneTab v-if="tab === 'Tune'" />
            <PeopleTab v-else-if="tab === PLAYTESTS_TAB" />
            <template v-else-if="analysis.tally">
              <FindingsTab v-if="tab === 'Findings'" :tally="analysis.tally" />
              <TensionTab v-else-if="tab === 'Tension'" :tally="analysis.tally" />
              <component :is="own.component" v-else :job="analysis.job" :tally="analysis.tally" />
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
  outline-offset: calc(-1 * var(--focus-width));
}

/* With little room, the whole panel scrolls as one. Its tables and charts need more width than a form. */
@container window (width < 52rem) {
  aside.side-panel {
    width: 45%;
  }

  .results,
  .results .panel-body {
    flex: none;
  }
}
</style>
