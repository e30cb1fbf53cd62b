<script setup lang="ts">
// The sight lines that the link at `path` cuts. Those that cross its door are offered first.
import { changeField, useEntry } from '@renderer/features/edit/fields/binding'
import AddMenu from '@renderer/ui/AddMenu.vue'
import CheckList from '@renderer/ui/CheckList.vue'
import { unique } from '@shared/base/lists'
import { unlessEmpty } from '@shared/format/edits'
import type { Path } from '@shared/format/path'
import { linkKey } from '@shared/map/letters'
import type { Link } from '@shared/map/schema'
import { linesAcross } from '@shared/map/sight'
import { computed } from 'vue'
import { useSpaceship47 } from '../../document'

const MOST_OFFERED = 200

const props = defineProps<{ path: Path; label: string }>()
const doc = useSpaceship47()
const [link, at] = useEntry<Link>(props)
const cut = computed(() => link.value.blocksSight ?? [])
const ticked = computed(() => cut.value.map(linkKey))
const lines = computed(() =>
  linesAcross(doc.level.map, link.value).map((it) => ({ ...it, key: linkKey(it.pair) })),
)
const items = computed(() =>
  unique([...lines.value.filter((it) => it.crosses).map(({ key }) => key), ...ticked.value]),
)
const others = computed(() =>
  lines.value
    .filter(({ key }) => !items.value.includes(key))
    .slice(0, MOST_OFFERED)
    .map(({ key }) => ({ label: key, add: () => toggle(key) })),
)

function toggle(key: string) {
  const next = ticked.value.includes(key)
    ? cut.value.filter((pair) => linkKey(pair) !== key)
    : [...cut.value, lines.value.find((it) => it.key === key)!.pair]
  changeField('Change the sight lines', at('blocksSight'), unlessEmpty(next))
}
</script>

<template>
  <fieldset class="stack tight">
    <legend class="field-label">{{ label }}</legend>
    <div class="columns"><CheckList :items :ticked @toggle="toggle" /></div>
    <p v-if="items.length === 0" class="soft">No line of a target list or a beam crosses it.</p>
    <AddMenu
      v-if="others.length > 0"
      :label="others.length > 1 ? 'Add another line' : `Add the line ${others[0].label}`"
      :additions="others"
    />
  </fieldset>
</template>
