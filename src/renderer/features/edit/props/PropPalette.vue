<script setup lang="ts">
import StillCanvas from '@renderer/canvas/StillCanvas.vue'
import { usePreferences } from '@renderer/state/preferences'
import CommandButton from '@renderer/ui/CommandButton.vue'
import { grown } from '@shared/base/geometry'
import { groupBy } from '@shared/base/lists'
import { drawProp, PROP_GROUPS } from '@shared/drawing/props/draw-prop'
import { computed, ref } from 'vue'
import PiecePalette from '../tools/PiecePalette.vue'
import { usePropPalette } from './prop-palette'

const OWN = 'Your pictures'

const [palette, preferences] = [usePropPalette(), usePreferences()]
const query = ref('')

function groupOf(name: string): string {
  const { kind } = palette.entries.get(name)!.prop
  return Object.entries(PROP_GROUPS).find(([, kinds]) => kind && kind in kinds)?.[0] ?? OWN
}

const groups = computed(() => {
  const wanted = query.value.trim().toLowerCase()
  const found = [...palette.entries.keys()]
    .filter((name) => `${name} ${groupOf(name)}`.toLowerCase().includes(wanted))
    .map((name) => ({ name, tip: name }))
  const all = [...groupBy(found, ({ name }) => groupOf(name))]
  return Object.fromEntries(all.toSorted(([a], [b]) => +(b === OWN) - +(a === OWN)))
})

const figures = computed(
  () =>
    new Map(
      [...palette.entries].map(([name, { prop, picture }]) => [
        name,
        drawProp(prop, 'deck', picture?.image),
      ]),
    ),
)
</script>

<template>
  <div class="stack tight">
    <input v-model="query" type="search" aria-label="Find a prop" placeholder="Find a prop" />
    <PiecePalette v-slot="{ entry }" aria-label="Prop palette" class="props" :palette :groups>
      <StillCanvas
        aria-hidden="true"
        :shapes="figures.get(entry)!.shapes"
        :area="grown(figures.get(entry)!.bounds, 1.5)"
        :palette="preferences.palette"
      />
    </PiecePalette>
    <p v-if="Object.keys(groups).length === 0" class="soft">No prop has that name.</p>
    <div class="row wrap">
      <CommandButton command="picture-prop" label="Your own picture…" class="quiet" />
      <CommandButton command="map-furnish" label="Furnish every room" class="quiet" />
    </div>
  </div>
</template>

<style scoped>
.props {
  max-height: 42vh;
  overflow-y: auto;
  padding: 3px;
}

.props :deep(h2) {
  color: var(--text-soft);
  font-size: var(--small);
  font-weight: 400;
}

.props :deep(.types) {
  grid-template-columns: repeat(auto-fill, minmax(4.4rem, 1fr));
}

.props :deep(button) {
  flex-direction: column;
  gap: 0.15rem;
  padding: 0.3rem 0.1rem;
  text-align: center;
}

.props :deep(button .still) {
  width: 3.6rem;
  height: 2.5rem;
}
</style>
