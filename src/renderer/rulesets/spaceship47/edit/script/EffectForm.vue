<script setup lang="ts">
import { MousePointerClick } from '@lucide/vue'
import { setField } from '@shared/level/edits'
import { RANGES } from '@shared/level/limits'
import type { Path } from '@shared/level/path'
import { linkIndex } from '@shared/map/items'
import { linkKey } from '@shared/map/letters'
import { TRACKER_CHANGE, type Effect } from '@shared/rulesets/spaceship47/script-schema'
import { computed, onBeforeUnmount, useId } from 'vue'
import { useSpaceship47 } from '../../document'
import { useEditor } from '../../../../edit/editor'
import { asOptions } from '../../../../edit/fields/binding'
import ChoiceField from '../../../../edit/fields/ChoiceField.vue'
import ChoiceInput from '../../../../edit/fields/ChoiceInput.vue'
import NumberField from '../../../../edit/fields/NumberField.vue'
import SectionsField from '../../../../edit/fields/SectionsField.vue'
import TextField from '../../../../edit/fields/TextField.vue'
import { nameOptions } from '../panels/options'
import { pickLinkTool } from '../../../../edit/tools/pick'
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
