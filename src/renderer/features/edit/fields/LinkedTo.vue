<script setup lang="ts">
// A section's links, as a list of letters.
import { useDocument } from '@renderer/state/document'
import { addLink } from '@shared/map/edits'
import { linkKey } from '@shared/map/letters'
import { computed } from 'vue'
import { linkedTo } from '../describe'
import { editing, linksLabel, words } from '../editing'
import SectionsInput from './SectionsInput.vue'

const props = defineProps<{ id: string }>()
const doc = useDocument()
const links = computed(() => linkedTo(doc.level.map, props.id))

function setLinks(ids: string[]) {
  const gone = links.value.filter((id) => !ids.includes(id)).map((id) => linkKey([props.id, id]))
  const linked = ids.reduce((next, id) => addLink(next, props.id, id), doc.level)
  if (gone.length === 0) return doc.edit(`Add ${words().link}`, () => linked)
  doc.remove(`${words().link} ${gone.join(', ')}`, () =>
    editing().edits.removeItems(
      linked,
      gone.map((id) => ({ kind: 'link', id })),
    ),
  )
}
</script>

<template>
  <SectionsInput :label="linksLabel()" :value="links" :take="setLinks" :owner="id" />
</template>
