<script setup lang="ts">
import { CircleAlert, CircleCheck, TriangleAlert, Wrench } from '@lucide/vue'
import { useDocument } from '@renderer/state/document'
import { useWindow } from '@renderer/state/window'
import IconButton from '@renderer/ui/IconButton.vue'
import { formatCount } from '@shared/base/text'
import type { Fix, Problem } from '@shared/format/problem'
import { markIntended, unmarkIntended, type Marked } from '@shared/level/review'
import type { AnyLevel } from '@shared/level/ruleset'
import { editing, words } from '../editing'
import { usePanel } from '../panel'
import { useProblems } from '../problems'
import { reveal } from '../reveal'

const MOST_SHOWN = 100

const [doc, panel, problems, view] = [useDocument(), usePanel(), useProblems(), useWindow()]

function change(label: string, edit: (level: AnyLevel & Marked) => AnyLevel) {
  if (!problems.isCurrent) return
  view.mode = 'edit'
  doc.edit(label, edit)
}

const fixesOf = ({ fix, otherFix }: Problem) => [fix, otherFix].filter((it) => it !== undefined)
const mend = (fix: Fix) => change(fix.label, (level) => editing().edits.applyFix(level, fix))
</script>

<template>
  <section
    v-if="panel.showsProblems"
    class="problems"
    aria-label="Problems"
    data-region
    :aria-busy="!problems.isCurrent"
  >
    <div class="row heading">
      <h2 class="grow">Problems</h2>
      <IconButton label="Close the problems" @click="panel.showsProblems = false" />
    </div>
    <ul>
      <li
        v-for="(problem, index) in problems.list.slice(0, MOST_SHOWN)"
        :key="index"
        class="row wrap"
      >
        <button class="quiet line" @click="reveal(problem.path)">
          <CircleAlert v-if="problem.severity === 'error'" class="danger" aria-label="Error:" />
          <TriangleAlert v-else class="caution" aria-label="Warning:" />
          <span class="grow">{{ problem.message }}</span>
        </button>
        <button
          v-for="fix in fixesOf(problem)"
          :key="fix.label"
          :aria-disabled="!problems.isCurrent"
          @click="mend(fix)"
        >
          <Wrench /> {{ fix.label }}
        </button>
        <button
          v-if="problem.key && !problem.otherFix"
          :aria-disabled="!problems.isCurrent"
          @click="change('Mark as intended', (level) => markIntended(level, problem))"
        >
          It is intended
        </button>
      </li>
      <li v-if="problems.list.length > MOST_SHOWN" class="soft note">
        And {{ formatCount(problems.list.length - MOST_SHOWN) }} more.
      </li>
      <li v-if="problems.list.length === 0" class="soft note">
        Nothing is wrong with this {{ words().level }}.
      </li>
      <li
        v-for="problem in problems.intended.slice(0, MOST_SHOWN)"
        :key="problem.key"
        class="row wrap"
      >
        <button class="quiet line soft" @click="reveal(problem.path)">
          <CircleCheck /><span class="grow">Intended: {{ problem.message }}</span>
        </button>
        <button
          :aria-disabled="!problems.isCurrent"
          @click="change('Warn again', (level) => unmarkIntended(level, problem))"
        >
          Warn again
        </button>
      </li>
    </ul>
  </section>
</template>

<style scoped>
.problems {
  --control: 1.75rem;
  display: flex;
  flex-direction: column;
  height: min(11.5rem, 45%);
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

li {
  padding-block: 0.1rem;
}

li > .line {
  flex: 1 1 16rem;
  width: auto;
}

.note {
  padding: 0.3rem 0.5rem;
}

@container window (width < 52rem) {
  .problems {
    --control: 1.4rem;
    height: auto;
    max-height: 45%;
    font-size: var(--small);
    line-height: 1.2;
  }
}
</style>
