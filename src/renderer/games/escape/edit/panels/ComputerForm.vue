<script setup lang="ts">
import { changeField } from '@renderer/features/edit/fields/binding'
import NameField from '@renderer/features/edit/fields/NameField.vue'
import NamesField from '@renderer/features/edit/fields/NamesField.vue'
import CheckInput from '@renderer/ui/CheckInput.vue'
import { unlessEmpty } from '@shared/format/edits'
import type { Path } from '@shared/format/path'
import { DOORS } from '@shared/games/escape/drawing/signs'
import { doorsOf } from '@shared/games/escape/edits/doors'
import { linkKey } from '@shared/map/letters'
import { computed } from 'vue'
import { useEscape } from '../../document'
import SpaceField from './SpaceField.vue'
import TargetField from './TargetField.vue'

const props = defineProps<{ path: Path }>()
const doc = useEscape()
const opens = computed(() => doc.level.computers[props.path[1] as number].opens ?? [])

/** Every door, and any other link that it already claims to open. */
const doors = computed(() => {
  const kinds = doorsOf(doc.level)
  const shut = doc.level.map.links
    .map(({ between }) => between)
    .filter((it) => kinds.has(linkKey(it)))
  const chosen = new Set(opens.value.map(linkKey))
  return [...new Map([...shut, ...opens.value].map((link) => [linkKey(link), link]))].map(
    ([key, link]) => ({
      key,
      link,
      label: kinds.has(key) ? `${DOORS[kinds.get(key)!].name} ${key}` : `${key} (not a door)`,
      isChosen: chosen.has(key),
    }),
  )
})

function choose(link: [string, string], isChosen: boolean) {
  const others = opens.value.filter((it) => linkKey(it) !== linkKey(link))
  changeField(
    'Change what it opens',
    [...props.path, 'opens'],
    unlessEmpty(isChosen ? [...others, link] : others),
  )
}
</script>

<template>
  <div class="columns"><NameField :path="path" /><SpaceField :path="path" /></div>
  <TargetField :path="[...path, 'target']" label="Number to beat, to get in" />
  <fieldset>
    <legend class="field-label">It opens</legend>
    <CheckInput
      v-for="{ key, link, label, isChosen } in doors"
      :key="key"
      :label="label"
      :value="isChosen"
      @update:value="choose(link, $event)"
    />
    <p v-if="doors.length === 0" class="soft">The level has no doors yet.</p>
  </fieldset>
  <NamesField
    :path="[...path, 'shutsDown']"
    label="It shuts down"
    :names="doc.level.enemies.map(({ name }) => name)"
  />
</template>
