<script setup lang="ts">
import { Search } from '@lucide/vue'
import { bundled, levelsListed } from '@renderer/features/campaign/bundled'
import ExampleShelf from '@renderer/features/library/ExampleShelf.vue'
import LibraryShelf from '@renderer/features/library/LibraryShelf.vue'
import RecentShelf from '@renderer/features/library/RecentShelf.vue'
import RecoveredWork from '@renderer/features/library/RecoveredWork.vue'
import { useHost } from '@renderer/state/provided'
import CommandButton from '@renderer/ui/CommandButton.vue'
import NoticeArea from '@renderer/ui/NoticeArea.vue'
import type { Campaign } from '@shared/campaign/campaign-file'
import { matches } from '@shared/host/library'
import type { AnyLevel, RulesetFormat } from '@shared/level/ruleset'
import { computed, ref } from 'vue'
import logo from './logo.svg'
import { OTHER_RULESETS, USUAL_RULESET } from './registry'

const host = useHost()
const examples = bundled()
const search = ref('')

function found<Content extends AnyLevel | Campaign>(all: Map<string, Content>) {
  return [...all].filter(([, { title, briefing }]) => matches(search.value, title, briefing))
}
const campaigns = computed(() => found(examples.campaigns))
const levels = computed(() => found(examples.levels))
const levelsOf = ({ id }: RulesetFormat) => levels.value.filter(([, { ruleset }]) => ruleset === id)
const campaignsOf = ({ id }: RulesetFormat) =>
  campaigns.value
    .map(([name, campaign]) => ({
      name,
      campaign,
      levels: levelsListed(name, campaign, examples.levels),
    }))
    .filter((it) => [...it.levels.values()][0]?.ruleset === id)
const others = computed(() =>
  OTHER_RULESETS.filter(
    (it) => !search.value.trim() || levelsOf(it).length + campaignsOf(it).length > 0,
  ),
)
</script>

<template>
  <main class="screen">
    <div class="page">
      <header class="row">
        <img :src="logo" alt="" />
        <div>
          <h1>Spaceship 47 Level Editor</h1>
          <p class="soft">Draw a level, play it, and print it for the table.</p>
        </div>
      </header>
      <div class="row wrap actions">
        <CommandButton command="new" class="primary" />
        <CommandButton command="new-campaign" />
        <CommandButton command="open" />
        <div class="row search">
          <Search />
          <input
            v-model="search"
            type="search"
            aria-label="Search levels"
            placeholder="Search levels"
          />
        </div>
      </div>
      <RecoveredWork />
      <template v-if="host.library">
        <LibraryShelf :search />
        <RecentShelf :search />
      </template>
      <section class="stack">
        <h2>Examples</h2>
        <p v-if="campaigns.length + levels.length === 0" class="soft">No example matches.</p>
        <ExampleShelf :campaigns="campaignsOf(USUAL_RULESET)" :levels="levelsOf(USUAL_RULESET)" />
      </section>
      <section v-for="ruleset in others" :key="ruleset.id" class="stack">
        <div class="row wrap">
          <h2>{{ ruleset.name }}</h2>
          <p class="grow soft">Another game, with rules of its own.</p>
          <CommandButton :command="`new-level-${ruleset.id}`" />
        </div>
        <ExampleShelf :campaigns="campaignsOf(ruleset)" :levels="levelsOf(ruleset)" />
      </section>
      <p class="soft">Spaceship 47 is a board game by Paul Baalham. This is an unofficial tool.</p>
    </div>
    <NoticeArea />
  </main>
</template>

<style scoped>
.page {
  display: grid;
  gap: 1.8rem;
  max-width: 66rem;
  margin: auto;
  padding: 2rem;
}

header {
  gap: 1rem;
}

header img {
  width: 3.6rem;
}

h1 {
  font-size: 1.6rem;
}

header .soft {
  font-size: 1rem;
}

.actions {
  --control: 2.6rem;
  font-size: 1rem;
}

.actions button {
  padding-inline: 1.1rem;
}

.search {
  position: relative;
  flex: 0 1 19rem;
  margin-left: auto;
}

.search .lucide {
  position: absolute;
  left: 0.7rem;
  color: var(--text-soft);
}

.actions .search input {
  padding-left: 2.3rem;
}
</style>
