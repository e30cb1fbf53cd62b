<script setup lang="ts">
// Which ways the link at `path` may be crossed.
import ChoiceInput from '@renderer/ui/ChoiceInput.vue'
import type { Path } from '@shared/format/path'
import type { Link } from '@shared/map/schema'
import { computed } from 'vue'
import { changeField, useEntry } from './binding'

const props = defineProps<{ path: Path }>()
const [link] = useEntry<Link>(props)

const directions = computed(() => {
  const [a, b] = link.value.between
  return { both: 'Both ways', forward: `Only from ${a} to ${b}`, back: `Only from ${b} to ${a}` }
})

function setDirection(direction: string) {
  const { oneWay, ...next } = link.value
  if (direction === 'back') {
    next.between = [next.between[1], next.between[0]]
    if (next.via) next.via = next.via.toReversed()
  }
  changeField(
    'Change direction',
    props.path,
    direction === 'both' ? next : { ...next, oneWay: true },
  )
}
</script>

<template>
  <ChoiceInput
    label="Direction"
    :value="link.oneWay ? 'forward' : 'both'"
    :options="directions"
    :data-path="[...path, 'oneWay']"
    @update:value="setDirection"
  />
</template>
