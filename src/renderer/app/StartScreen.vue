<script setup lang="ts">
import { ChevronDown, ChevronRight, Search } from '@lucide/vue'
import { bundled } from '@renderer/features/campaign/bundled'
import { examplesOf } from '@renderer/features/library/examples'
import ExampleShelf from '@renderer/features/library/ExampleShelf.vue'
import LibraryShelf from '@renderer/features/library/LibraryShelf.vue'
import RecentShelf from '@renderer/features/library/RecentShelf.vue'
import RecoveredWork from '@renderer/features/library/RecoveredWork.vue'
import TemplateShelf from '@renderer/features/library/TemplateShelf.vue'
import { useHost } from '@renderer/state/provided'
import CommandButton from '@renderer/ui/CommandButton.vue'
import NoticeArea from '@renderer/ui/NoticeArea.vue'
import { useSessionStorage } from '@vueuse/core'
import { computed, ref } from 'vue'
import logo from './logo.svg'
import { OTHER_RULESETS, SUMMARIES, USUAL_RULESET } from './registry'

const host = useHost()
const all = bundled()
const search = ref('')
const isSearching = computed(() => search.value.trim() !== '')
const usual = computed(() => examplesOf(all, USUAL_RULESET.id, search.value))

/** The other game that is unfolded. It stays so while the designer goes to and fro. */
const unfolded = useSessionStorage('unfolded-game', '')
const others = computed(() =>
  OTHER_RULESETS.flatMap((game) => {
    const examples = examplesOf(all, game.id, search.value)
    return examples
      ? { game, examples, isOpen: isSearching.value || unfolded.value === game.id }
      : []
  }),
)
</script>

<template>
  <main class="screen">
    <div class="page">
      <header class="row wrap">
        <div class="row name">
          <img :src="logo" alt="" />
          <div>
            <h1>Spaceship 47 Level Editor</h1>
            <p class="soft">Draw a level, play it, and print it for the table.</p>
          </div>
        </div>
        <div class="row">
          <CommandButton command="open" />
          <CommandButton command="new-campaign" />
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
      </header>
      <RecoveredWork />
      <section v-if="!isSearching" class="stack">
        <div class="row wrap shelf-heading">
          <h2>New level</h2>
          <p class="soft">Start from nothing, or alter a small finished mission.</p>
        </div>
        <TemplateShelf />
      </section>
      <template v-if="host.library">
        <LibraryShelf :search />
        <RecentShelf :search />
      </template>
      <section v-if="usual || others.length === 0" class="stack">
        <div class="row wrap shelf-heading">
          <h2>Examples</h2>
          <p class="soft">
            {{ usual ? 'Each opens as a copy, for you to play or change.' : 'None matches.' }}
          </p>
        </div>
        <ExampleShelf v-if="usual" :examples="usual" />
      </section>
      <section v-if="others.length > 0" class="stack">
        <h2>Other games</h2>
        <template v-for="{ game, examples, isOpen } in others" :key="game.id">
          <div class="row">
            <button
              class="quiet line"
              :aria-expanded="isOpen"
              @click="unfolded = isOpen ? '' : game.id"
            >
              <component :is="isOpen ? ChevronDown : ChevronRight" />
              <strong>{{ game.name }}</strong>
              <span class="soft">{{ SUMMARIES[game.id] }}</span>
            </button>
            <CommandButton :command="`new-level-${game.id}`" class="new" />
          </div>
          <ExampleShelf v-if="isOpen" :examples />
        </template>
      </section>
      <p class="soft">Spaceship 47 is a board game by Paul Baalham. This is an unofficial tool.</p>
    </div>
    <NoticeArea />
  </main>
</template>

<style scoped>
.page {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 1.5rem;
  max-width: 74rem;
  margin: auto;
  padding: min(1.6rem, 3vh) min(2rem, 3vw) 2rem;
}

header {
  justify-content: space-between;
  gap: 0.6rem 1.5rem;
}

.name {
  gap: 0.8rem;
}

.name img {
  width: 3rem;
}

h1 {
  font-size: 1.5rem;
  line-height: 1.2;
}

header button,
.new,
.line strong {
  flex: none;
}

.search {
  position: relative;
  width: 13rem;
}

.search .lucide {
  position: absolute;
  left: 0.6rem;
  color: var(--text-soft);
}

header .search input {
  padding-left: 2.1rem;
}
</style>
