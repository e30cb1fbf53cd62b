<script setup lang="ts">
// A link, chosen from a list or on the map. Fields that go with it come between the two.
import { MousePointerClick } from '@lucide/vue'
import { useEditor } from '@renderer/features/edit/editor'
import { pickLinkTool } from '@renderer/features/edit/tools/pick'
import ChoiceInput from '@renderer/ui/ChoiceInput.vue'
import { setField } from '@shared/format/edits'
import { valueAt, type Path } from '@shared/format/path'
import { linkIndex } from '@shared/map/items'
import { linkKey } from '@shared/map/letters'
import { computed, onBeforeUnmount, useId } from 'vue'
import { useSpaceship47 } from '../../document'

const props = defineProps<{ path: Path }>()
const doc = useSpaceship47()
const chosen = computed(() => linkKey(valueAt(doc.level, props.path) as [string, string]))

const links = computed(() =>
  doc.level.map.links.map(({ between, state, label }) => {
    const note = label ?? (state === 'closed' ? 'door' : '')
    return [linkKey(between), `${linkKey(between)}${note && ` (${note})`}`] as const
  }),
)

function setLink(key: string) {
  doc.edit('Change link', (level) =>
    setField(level, props.path, level.map.links[linkIndex(level.map, key)].between),
  )
}

const [editor, field] = [useEditor(), useId()]
const isPicking = () => editor.picker?.field === field

function pick() {
  editor.picker = isPicking()
    ? undefined
    : { ...pickLinkTool((key) => (setLink(key), pick())), field }
}
onBeforeUnmount(() => isPicking() && pick())
</script>

<template>
  <div class="columns">
    <ChoiceInput
      label="Link"
      :value="chosen"
      :options="links"
      class="wide"
      @update:value="setLink"
    />
    <slot />
    <button :aria-pressed="isPicking()" class="wide" @click="pick">
      <MousePointerClick /> Pick the link on the map
    </button>
  </div>
</template>
