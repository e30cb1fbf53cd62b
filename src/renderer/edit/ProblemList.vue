<script setup lang="ts">
import { CircleAlert, TriangleAlert, X } from '@lucide/vue'
import { usePanel } from './panel'
import { showCulprit, useProblems } from './problems'

const MOST_SHOWN = 100

const [panel, problems] = [usePanel(), useProblems()]
</script>

<template>
  <section v-if="panel.showsProblems" class="problems" aria-label="Problems">
    <div class="row heading">
      <h2 class="grow">Problems</h2>
      <button
        class="quiet icon"
        aria-label="Close the problems"
        @click="panel.showsProblems = false"
      >
        <X />
      </button>
    </div>
    <ul>
      <li v-for="(problem, index) in problems.list.slice(0, MOST_SHOWN)" :key="index" class="row">
        <button class="quiet line" @click="showCulprit(problem.path)">
          <CircleAlert v-if="problem.severity === 'error'" class="danger" aria-label="Error" />
          <TriangleAlert v-else class="caution" aria-label="Warning" />
          <span class="grow">{{ problem.message }}</span>
        </button>
      </li>
      <li v-if="problems.list.length > MOST_SHOWN" class="soft note">
        And {{ problems.list.length - MOST_SHOWN }} more.
      </li>
      <li v-if="problems.list.length === 0" class="soft note">Nothing is wrong with this level.</li>
    </ul>
  </section>
</template>

<style scoped>
.problems {
  display: flex;
  flex-direction: column;
  height: min(11.5rem, 36%);
  border-top: 1px solid var(--line);
}

.heading {
  padding: 0.15rem 0.4rem 0 0.9rem;
}

h2 {
  font-size: inherit;
}

ul {
  padding: 0.15rem 0.4rem 0.4rem;
  overflow-y: auto;
}

.note {
  padding: 0.3rem 0.5rem;
}
</style>
