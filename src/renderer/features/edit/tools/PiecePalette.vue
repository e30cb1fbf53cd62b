<script setup lang="ts">
// Things to choose and then click into place, or to drag straight on to the map.
import { useCanvas } from '@renderer/canvas/stage'
import type { Pointer } from '@renderer/canvas/surface'
import { usePending } from '@renderer/state/pending'
import type { Shape } from '@shared/drawing/shapes'
import { useEventListener } from '@vueuse/core'
import { useEditor } from '../editor'

export interface Palette {
  /** The name of what is in hand. */
  chosen: string
  choose(name: string): void
  ghost(pointer: Pointer): Shape[]
  placeAt(pointer: Pointer): void
}

const props = defineProps<{
  palette: Palette
  groups: Record<string, { name: string; tip: string }[]>
}>()
const [pending, canvas, editor] = [usePending(), useCanvas(), useEditor()]

/** The pointer on the map, unless something else is over it. */
function onMap(event: PointerEvent) {
  const isOver = document.elementFromPoint(event.clientX, event.clientY)?.closest('.map-canvas')
  return isOver ? canvas.pointerOf?.(event) : undefined
}

function lift(event: PointerEvent, name: string) {
  props.palette.choose(name)
  ;(event.currentTarget as Element).setPointerCapture(event.pointerId)
  pending.dragging = putDown
}

function carry(event: PointerEvent) {
  const pointer = onMap(event)
  editor.sketch = pointer ? props.palette.ghost(pointer) : []
}

function drop(event: PointerEvent) {
  const pointer = onMap(event)
  putDown()
  if (pointer) props.palette.placeAt(pointer)
}

function putDown() {
  pending.dragging = undefined
  editor.sketch = []
}

// Heard on the window, so that the drag outlasts a lost pointer capture.
const whileHeld = (act: (event: PointerEvent) => void) => (event: PointerEvent) =>
  pending.dragging === putDown && act(event)
useEventListener('pointermove', whileHeld(carry), { capture: true })
useEventListener('pointerup', whileHeld(drop), { capture: true })
useEventListener('pointercancel', whileHeld(putDown), { capture: true })
</script>

<template>
  <section class="palette stack tight">
    <template v-for="(entries, heading) in groups" :key="heading">
      <h2 v-if="entries.length > 0">{{ heading }}</h2>
      <div class="types">
        <button
          v-for="{ name, tip } in entries"
          :key="name"
          class="line"
          :title="tip"
          :aria-pressed="palette.chosen === name"
          @click="palette.choose(name)"
          @pointerdown="lift($event, name)"
        >
          <slot :entry="name" /><span class="grow">{{ name }}</span>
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

button :deep(.still) {
  flex: none;
  width: 2rem;
  height: 2rem;
}

button {
  font-size: var(--small);
  line-height: 1.2;
  cursor: grab;
  touch-action: none;
}
</style>
