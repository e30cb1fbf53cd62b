<script setup lang="ts">
import { changeField, useEntry } from '@renderer/features/edit/fields/binding'
import NameField from '@renderer/features/edit/fields/NameField.vue'
import NamesField from '@renderer/features/edit/fields/NamesField.vue'
import CheckList from '@renderer/ui/CheckList.vue'
import { unlessEmpty } from '@shared/format/edits'
import type { Path } from '@shared/format/path'
import { DOORS } from '@shared/games/escape/drawing/signs'
import { doorsOf } from '@shared/games/escape/edits/doors'
import type { Computer } from '@shared/games/escape/model/schema'
import { linkKey } from '@shared/map/letters'
import { computed } from 'vue'
import { useEscape } from '../../document'
import SpaceField from './SpaceField.vue'
import TargetField from './TargetField.vue'

const props = defineProps<{ path: Path }>()
const doc = useEscape()
const [computer, at] = useEntry<Computer>(props)
const opens = computed(() => (computer.value.opens ?? []).map(linkKey))
const kinds = computed(() => doorsOf(doc.level))

/** By key: every door, and any other link that it already claims to open. */
const doors = computed(() => {
  const shut = doc.level.map.links
    .map((it) => it.between)
    .filter((it) => kinds.value.has(linkKey(it)))
  return new Map([...shut, ...(computer.value.opens ?? [])].map((link) => [linkKey(link), link]))
})

function describe(key: string) {
  const kind = kinds.value.get(key)
  return { label: kind ? `${DOORS[kind].name} ${key}` : `${key} (not a door)` }
}

function toggle(key: string) {
  const others = (computer.value.opens ?? []).filter((it) => linkKey(it) !== key)
  const next = opens.value.includes(key) ? others : [...others, doors.value.get(key)]
  changeField('Change what it opens', at('opens'), unlessEmpty(next))
}
</script>

<template>
  <div class="columns"><NameField :path /><SpaceField :path /></div>
  <TargetField :path="at('target')" label="Number to beat, to get in" />
  <fieldset>
    <legend class="field-label">It opens</legend>
    <CheckList :items="[...doors.keys()]" :ticked="opens" :describe @toggle="toggle" />
    <p v-if="doors.size === 0" class="soft">The level has no doors yet.</p>
  </fieldset>
  <NamesField
    :path="at('shutsDown')"
    label="It shuts down"
    :names="doc.level.enemies.map(({ name }) => name)"
  />
</template>
