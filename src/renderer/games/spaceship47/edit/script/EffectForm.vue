<script setup lang="ts">
import { MousePointerClick } from '@lucide/vue'
import { useEditor } from '@renderer/features/edit/editor'
import ChoiceField from '@renderer/features/edit/fields/ChoiceField.vue'
import NumberField from '@renderer/features/edit/fields/NumberField.vue'
import SectionsField from '@renderer/features/edit/fields/SectionsField.vue'
import TextField from '@renderer/features/edit/fields/TextField.vue'
import { pickLinkTool } from '@renderer/features/edit/tools/pick'
import ChoiceInput from '@renderer/ui/ChoiceInput.vue'
import { asOptions } from '@renderer/ui/options'
import { RANGES } from '@shared/base/limits'
import { setField } from '@shared/format/edits'
import type { Path } from '@shared/format/path'
import { TRACKER_CHANGE, type Effect } from '@shared/games/spaceship47/model/script-schema'
import { linkIndex } from '@shared/map/items'
import { linkKey } from '@shared/map/letters'
import { computed, onBeforeUnmount, useId } from 'vue'
import { useSpaceship47 } from '../../document'
import { nameOptions } from '../panels/options'
import { kindOf, reservesOf } from './effects'

const STATES = { open: 'Open', closed: 'Closed', blocked: 'Blocked' }

const props = defineProps<{ path: Path; effect: Effect }>()
const doc = useSpaceship47()
const kind = computed(() => kindOf(props.effect))
const at = (key: string) => [...props.path, key]

const links = computed(() =>
  doc.level.map.links.map(({ between, state, label }) => {
    const note = label ?? (state === 'closed' ? 'door' : '')
    return [linkKey(between), `${linkKey(between)}${note && ` (${note})`}`] as const
  }),
)

function setLink(key: string) {
  doc.edit('Change link', (level) =>
    setField(level, at('link'), level.map.links[linkIndex(level.map, key)].between),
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
  <TextField v-if="kind === 'say'" :path="at(kind)" label="Text" :lines="2" required />
  <TextField
    v-else-if="kind === 'lose'"
    :path="at(kind)"
    label="Why it is lost"
    :lines="2"
    required
  />
  <ChoiceField
    v-else-if="kind === 'spawn'"
    :path="at(kind)"
    label="Reserve"
    :options="asOptions(reservesOf(doc.level))"
  />
  <ChoiceField
    v-else-if="kind === 'remove'"
    :path="at(kind)"
    label="Who"
    :options="nameOptions('creature')"
  />
  <div v-else-if="'link' in effect" class="columns">
    <ChoiceInput
      label="Link"
      :value="linkKey(effect.link)"
      :options="links"
      class="wide"
      @choose="setLink"
    />
    <ChoiceField :path="at('state')" label="Becomes" :options="STATES" />
    <button :aria-pressed="isPicking()" class="wide" @click="pick">
      <MousePointerClick /> Pick the link on the map
    </button>
  </div>
  <div v-else-if="kind === 'tracker'" class="columns">
    <ChoiceField :path="at(kind)" label="Tracker" :options="nameOptions('tracker')" class="wide" />
    <NumberField :path="at('add')" label="Rises by" :range="TRACKER_CHANGE" />
  </div>
  <div v-else class="columns">
    <NumberField
      :path="at(kind)"
      :label="kind === 'heal' ? 'Health' : 'Damage'"
      :range="RANGES.amount"
    />
    <SectionsField :path="at('sections')" label="Sections" class="wide" />
  </div>
</template>
