<script setup lang="ts">
import { useDrawn } from '@renderer/features/edit/drawn'
import CommandButton from '@renderer/ui/CommandButton.vue'
import IconButton from '@renderer/ui/IconButton.vue'
import NumberInput from '@renderer/ui/NumberInput.vue'
import { formatCount } from '@shared/base/text'
import { SIGHT_RANGE } from '@shared/map/schema'
import { computed } from 'vue'
import { useSight, type SightLine } from './sight'

const MOST_LISTED = 100
const HEADINGS = {
  add: 'To add (solid lines)',
  remove: 'To remove (dashed lines)',
  glass: 'Seen only through glass: keep or remove',
}

const [drawn, sight] = [useDrawn(), useSight()]

const groupOf = ({ suggestions: [first] }: SightLine) =>
  first.isThroughGlass ? 'glass' : first.change
const needed = computed(() => sight.lines.filter((it) => groupOf(it) !== 'glass'))

const groups = computed(() =>
  Object.entries(HEADINGS)
    .map(([group, heading]) => ({
      heading,
      verb: group === 'glass' ? 'Remove' : 'Accept',
      lines: sight.lines.filter((it) => groupOf(it) === group),
    }))
    .filter(({ lines }) => lines.length > 0),
)

function acceptAll(): void {
  sight.accept(needed.value)
  sight.isShown = false
}

function words({ suggestions }: SightLine): string {
  const [{ from, to, change, isThroughGlass }] = suggestions
  if (isThroughGlass) return suggestions.length > 1 ? `${from} and ${to}` : `${from} to ${to}`
  if (suggestions.length > 1)
    return `${from} and ${to} ${change === 'add' ? 'see' : 'cannot see'} each other`
  return `${from} ${change === 'add' ? 'sees' : 'cannot see'} ${to}`
}
</script>

<template>
  <section class="stack" aria-label="Suggested targets">
    <div class="row">
      <h2 class="grow">Suggested targets</h2>
      <IconButton label="Close the suggestions" @click="sight.isShown = false" />
    </div>
    <p class="soft">
      Figures can shoot into linked sections, and into any others that are listed as targets. These
      are the sections in range with no wall or closed door between them.
    </p>
    <div class="columns bottoms">
      <NumberInput
        label="Range, in mm"
        :value="sight.range"
        :range="SIGHT_RANGE"
        :take="(range) => (sight.range = range!)"
      />
      <CommandButton v-if="!drawn.map.deck" command="tool-wall" label="Draw walls" />
    </div>
    <button v-if="needed.length > 0" class="primary" @click="acceptAll">
      Accept all {{ formatCount(needed.length) }}
    </button>
    <p v-else>There is nothing to change at this range.</p>
    <div v-for="{ heading, verb, lines } in groups" :key="heading" class="group stack tight">
      <div class="row">
        <h3 class="grow">{{ heading }}</h3>
        <button v-if="groups.length > 1" @click="sight.accept(lines)">{{ verb }} these</button>
      </div>
      <ul>
        <li
          v-for="line in lines.slice(0, MOST_LISTED)"
          :key="line.key"
          class="row"
          @pointerenter="sight.considered = line.key"
          @pointerleave="sight.considered = undefined"
          @focusin="sight.considered = line.key"
        >
          <span class="grow">{{ words(line) }}</span>
          <button
            class="quiet add"
            :aria-label="`${verb}: ${words(line)}`"
            @click="sight.accept([line])"
          >
            {{ verb }}
          </button>
        </li>
      </ul>
      <p v-if="lines.length > MOST_LISTED" class="soft">
        And {{ formatCount(lines.length - MOST_LISTED) }} more.
      </p>
    </div>
  </section>
</template>
