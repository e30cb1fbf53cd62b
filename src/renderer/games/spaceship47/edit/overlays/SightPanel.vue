<script setup lang="ts">
import CommandButton from '@renderer/ui/CommandButton.vue'
import IconButton from '@renderer/ui/IconButton.vue'
import NumberInput from '@renderer/ui/NumberInput.vue'
import { formatCount } from '@shared/base/text'
import { SIGHT_RANGE } from '@shared/map/schema'
import { computed } from 'vue'
import { useSight, type SightLine } from './sight'

const MOST_LISTED = 100
const HEADINGS = { add: 'To add (solid lines)', remove: 'To remove (dashed lines)' }

const sight = useSight()

const groups = computed(() =>
  Object.entries(HEADINGS)
    .map(([change, heading]) => ({
      heading,
      lines: sight.lines.filter((it) => it.suggestions[0].change === change),
    }))
    .filter(({ lines }) => lines.length > 0),
)

function acceptAll(): void {
  sight.accept(sight.lines)
  sight.isShown = false
}

function words({ suggestions }: SightLine): string {
  const [{ from, to, change }] = suggestions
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
      Two sections see each other if no wall or closed door lies between their centres.
    </p>
    <div class="columns bottoms">
      <NumberInput
        label="Range, in mm"
        :value="sight.range"
        :range="SIGHT_RANGE"
        :take="(range) => (sight.range = range!)"
      />
      <CommandButton command="tool-wall" label="Draw walls" />
    </div>
    <button v-if="sight.lines.length > 0" class="primary" @click="acceptAll">
      Accept all {{ formatCount(sight.lines.length) }}
    </button>
    <p v-else>The target lists already agree with the walls.</p>
    <div v-for="{ heading, lines } in groups" :key="heading" class="group stack tight">
      <div class="row">
        <h3 class="grow">{{ heading }}</h3>
        <button v-if="groups.length > 1" @click="sight.accept(lines)">Accept these</button>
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
            :aria-label="`Accept: ${words(line)}`"
            @click="sight.accept([line])"
          >
            Accept
          </button>
        </li>
      </ul>
      <p v-if="lines.length > MOST_LISTED" class="soft">
        And {{ formatCount(lines.length - MOST_LISTED) }} more.
      </p>
    </div>
  </section>
</template>
