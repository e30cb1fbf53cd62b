<script setup lang="ts">
import StillCanvas from '@renderer/canvas/StillCanvas.vue'
import { useEditor } from '@renderer/features/edit/editor'
import { ghostSection } from '@renderer/features/edit/marks'
import PiecePalette, { type Palette } from '@renderer/features/edit/tools/PiecePalette.vue'
import { addSectionAt } from '@renderer/features/edit/tools/section'
import { usePreferences } from '@renderer/state/preferences'
import { around } from '@shared/base/geometry'
import { lookOf } from '@shared/drawing/look'
import { drawCard } from '@shared/games/smuggler/drawing/map'
import { DISC, SIGNS } from '@shared/games/smuggler/drawing/signs'
import { NEW_SYSTEMS } from '@shared/games/smuggler/edits/systems'
import { HAZARDS, SYSTEM_TYPES } from '@shared/games/smuggler/model/terms'
import { computed } from 'vue'
import { useSmuggler } from '../../document'
import { TIPS, usePlacing } from '../placing'

const [editor, placing, preferences] = [useEditor(), usePlacing(), usePreferences()]
const kindCalled = (name: string) =>
  [...SYSTEM_TYPES, ...HAZARDS].find((it) => SIGNS[it].name === name)!

const groups = computed(() => {
  const isHazard = editor.toolId === 'hazard'
  const kinds = isHazard ? HAZARDS : SYSTEM_TYPES
  const entries = kinds.map((kind) => ({ name: SIGNS[kind].name, tip: TIPS[kind] }))
  return { [isHazard ? 'Add a hazard' : 'Add a system']: entries }
})

const palette = computed((): Palette => ({
  chosen: SIGNS[placing.kind].name,
  choose: (name) => (placing.kind = kindCalled(name)),
  ghost: ({ point }) => ghostSection(point),
  placeAt: ({ point }) => addSectionAt({ point, alt: false }),
}))

const centre = { x: 0, y: 0 }
const look = computed(() => lookOf(useSmuggler().level.map))
const sampleOf = (name: string) =>
  drawCard({ id: '', ...centre, ...NEW_SYSTEMS[kindCalled(name)] }, undefined, look.value).shapes
</script>

<template>
  <PiecePalette v-slot="{ entry }" aria-label="Palette" :palette :groups>
    <StillCanvas
      :shapes="sampleOf(entry)"
      :area="around(centre, DISC + 4)"
      :palette="preferences.palette"
    />
  </PiecePalette>
</template>
