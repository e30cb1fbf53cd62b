<script setup lang="ts">
import { Hexagon } from '@lucide/vue'
import type { EnemyType } from '@shared/rulesets/spaceship47/schema'
import { tacticsText } from '@shared/rulesets/spaceship47/words'
import { useCamera } from '../canvas/camera'
import { dragging } from '../shell/unfinished'
import { useDrawn } from './drawn'
import { useEditor } from './editor'
import { useEnemyPalette } from './enemy-palette'

const [camera, drawn, editor, palette] = [useCamera(), useDrawn(), useEditor(), useEnemyPalette()]

/** The point on the map under the pointer, unless something else is over it. */
function mapPoint({ clientX, clientY }: PointerEvent) {
  const canvas = document.elementFromPoint(clientX, clientY)?.closest('.map-canvas')
  const corner = canvas?.getBoundingClientRect()
  return corner && camera.toMap({ x: clientX - corner.x, y: clientY - corner.y })
}

function lift(event: PointerEvent, type: EnemyType) {
  palette.chosenName = type.name
  ;(event.currentTarget as Element).setPointerCapture(event.pointerId)
  dragging.value = putDown
}

function carry(event: PointerEvent) {
  const point = mapPoint(event)
  if (dragging.value) editor.sketch = point ? palette.ghost(point) : []
}

function drop(event: PointerEvent) {
  const point = dragging.value && mapPoint(event)
  const section = point && drawn.sectionAt(point)
  putDown()
  if (section) palette.place(section)
}

function putDown() {
  dragging.value = undefined
  editor.sketch = []
}
</script>

<template>
  <section class="palette stack tight" aria-label="Enemy palette">
    <template
      v-for="(types, heading) in {
        'Place an enemy': palette.own,
        'Ready-made types': palette.presets,
      }"
      :key="heading"
    >
      <h2 v-if="types.length > 0">{{ heading }}</h2>
      <div class="types">
        <button
          v-for="type in types"
          :key="type.name"
          class="line"
          :title="tacticsText(type).join(' ')"
          :aria-pressed="palette.chosen === type"
          @click="palette.chosenName = type.name"
          @pointerdown="lift($event, type)"
          @pointermove="carry"
          @pointerup="drop"
          @pointercancel="putDown"
        >
          <Hexagon class="token" /><span class="grow">{{ type.name }}</span>
        </button>
      </div>
    </template>
  </section>
</template>

<style scoped>
.palette {
  padding-bottom: 0.8rem;
  border-bottom: 1px solid var(--line);
}

h2 ~ h2 {
  margin-top: 0.3rem;
  color: var(--text-soft);
  font-size: var(--small);
  font-weight: 400;
}

.types {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(9.5rem, 1fr));
  gap: 0.3rem;
}

button {
  font-size: var(--small);
  line-height: 1.2;
  cursor: grab;
  touch-action: none;
}

.token {
  color: var(--map-enemy);
  fill: currentColor;
}
</style>
