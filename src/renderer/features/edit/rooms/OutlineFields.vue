<script setup lang="ts">
// A drawn room's shape, place and corners, for those who would rather type than drag.
import ChoiceInput from '@renderer/ui/ChoiceInput.vue'
import IconButton from '@renderer/ui/IconButton.vue'
import NumberInput from '@renderer/ui/NumberInput.vue'
import { asOptions } from '@renderer/ui/options'
import { Plus } from '@lucide/vue'
import { along, pointOf, type Rect } from '@shared/base/geometry'
import { LIMITS, RANGES } from '@shared/base/limits'
import { capitalised, counted } from '@shared/base/text'
import type { Path } from '@shared/format/path'
import { cornerAt } from '@shared/map/edits'
import { fittedRoom, LEAST_ROOM, mustBeSound, roomBounds, withShape } from '@shared/map/room-edits'
import { faultOf, isPolygon } from '@shared/map/rooms'
import { ROOM_SHAPES, type Corner, type Room, type RoomShape } from '@shared/map/schema'
import { computed } from 'vue'
import { changeField, useEntry } from '../fields/binding'

const SHAPES = asOptions(ROOM_SHAPES, capitalised)
const SIZE = { min: LEAST_ROOM, max: 2 * LIMITS.coordinate }
const PLACE = { x: 'Left, in mm', y: 'Top, in mm' }
const EXTENT = { width: 'Width, in mm', height: 'Height, in mm' }

const props = defineProps<{ path: Path }>()
const [room] = useEntry<Room>(props)
const bounds = computed(() => roomBounds(room.value))
const corners = computed(() => room.value.corners!)

const change = (label: string, next: Room) =>
  changeField(label, props.path, mustBeSound(next, room.value))
const setShape = (shape: RoomShape) => change('Change shape', withShape(room.value, shape))
const setBox = (key: keyof Rect, value?: number) =>
  change('Move or resize room', fittedRoom(room.value, { ...bounds.value, [key]: value }))
const setCorners = (next: Corner[]) => change('Reshape room', { ...room.value, corners: next })
const setCorner = (at: number, axis: number, value?: number) =>
  setCorners(corners.value.with(at, corners.value[at].with(axis, value!) as Corner))

function addCorner(after: number) {
  const [from, to] = [after, (after + 1) % corners.value.length].map((at) => corners.value[at])
  const middle = cornerAt(along(pointOf(from), pointOf(to), 0.5))
  setCorners(corners.value.toSpliced(after + 1, 0, middle))
}
</script>

<template>
  <p v-if="faultOf(room)" class="danger">Its outline {{ faultOf(room) }}, so it is not drawn.</p>
  <ChoiceInput
    label="Shape"
    :value="room.shape ?? 'polygon'"
    :options="SHAPES"
    @update:value="setShape"
  />
  <div v-for="(pair, row) in [PLACE, EXTENT]" :key="row" class="columns">
    <NumberInput
      v-for="(label, key) in pair"
      :key
      :label
      :value="Math.round(10 * bounds[key]) / 10"
      :range="row === 0 ? RANGES.coordinate : SIZE"
      decimal
      :take="(value) => setBox(key, value)"
    />
  </div>
  <details v-if="isPolygon(room)" :open="!!faultOf(room) || undefined">
    <summary>{{ counted(corners.length, 'corner') }}</summary>
    <div v-for="(corner, at) in corners" :key="at" class="row corner">
      <NumberInput
        v-for="(way, axis) in ['across', 'down']"
        :key="way"
        class="grow"
        :label="`Corner ${at + 1} ${way}`"
        :value="corner[axis]"
        :range="RANGES.coordinate"
        decimal
        :take="(value) => setCorner(at, axis, value)"
      />
      <IconButton :icon="Plus" :label="`Add a corner after ${at + 1}`" @click="addCorner(at)" />
      <IconButton
        :label="`Delete corner ${at + 1}`"
        @click="setCorners(corners.toSpliced(at, 1))"
      />
    </div>
  </details>
</template>

<style scoped>
summary {
  cursor: pointer;
}

.corner {
  align-items: flex-end;
  margin-top: 0.4rem;
}
</style>
