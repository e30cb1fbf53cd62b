<script setup lang="ts">
// A link, chosen from a list or on the map. Fields that go with it come between the two.
import { MousePointerClick } from '@lucide/vue'
import { usePicker } from '@renderer/features/edit/editor'
import { changeField } from '@renderer/features/edit/fields/binding'
import { pickLinkTool } from '@renderer/features/edit/tools/pick'
import ChoiceInput from '@renderer/ui/ChoiceInput.vue'
import { valueAt, type Path } from '@shared/format/path'
import { linkIndex } from '@shared/map/items'
import { linkKey } from '@shared/map/letters'
import { computed } from 'vue'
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
  const { map } = doc.level
  changeField('Change link', props.path, map.links[linkIndex(map, key)].between)
}

const picker = usePicker(() => pickLinkTool((key) => (setLink(key), picker.toggle())))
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
    <button :aria-pressed="picker.isPicking()" class="wide" @click="picker.toggle">
      <MousePointerClick /> Pick the link on the map
    </button>
  </div>
</template>
