<script setup lang="ts">
// Sections, typed as letters or picked on the map.
import { MousePointerClick } from '@lucide/vue'
import { useDocument } from '@renderer/state/document'
import TextInput from '@renderer/ui/TextInput.vue'
import { unique } from '@shared/base/lists'
import { quoted } from '@shared/base/text'
import type { Paint } from '@shared/drawing/palette'
import { EditError, toggled } from '@shared/format/edits'
import { words } from '../editing'
import { useEditor, usePicker } from '../editor'
import { pickTool } from '../tools/pick'

const props = defineProps<{
  label: string
  value: readonly string[]
  take: (ids: string[]) => void
  /** A route may come to a section more than once. */
  shape?: 'one' | 'route'
  /** The section that the list belongs to, which it cannot hold. */
  owner?: string
  paint?: Paint
  /** Start picking as soon as this is shown, if there is nothing in it. */
  eager?: boolean
}>()

const [doc, editor] = [useDocument(), useEditor()]
const { section } = words()

function takeIds(ids: string[]) {
  if (props.owner && ids.includes(props.owner))
    throw new EditError(`Choose ${section}s other than ${props.owner} itself.`)
  if (props.shape === 'one' && ids.length !== 1)
    throw new EditError(`Give one ${section}’s letter.`)
  props.take(props.shape === 'route' ? ids : unique(ids))
}

function sectionCalled(word: string): string {
  const { sections } = doc.level.map
  const found =
    sections.find(({ id }) => id === word) ??
    sections.find(({ id }) => id.toUpperCase() === word.toUpperCase())
  if (found) return found.id
  const tip = word.length > 1 ? ' Put spaces between letters.' : ''
  throw new EditError(`There is no ${section} ${quoted(word)}.${tip}`)
}

const takeText = (text: string) => takeIds((text.match(/[\p{L}\p{N}]+/gu) ?? []).map(sectionCalled))

function choose(id: string) {
  if (props.shape === 'one') editor.picker = undefined
  if (props.shape !== 'route')
    return takeIds(props.shape === 'one' ? [id] : toggled(props.value, id))
  takeIds(props.value.at(-1) === id ? props.value.slice(0, -1) : [...props.value, id])
}

const HOW = {
  one: `click a ${section}.`,
  route: `click the ${section}s in order. Click the last again to take it off.`,
  list: `click ${section}s to add or remove them.`,
}

const hint = () => `${props.label}: ${HOW[props.shape ?? 'list']}`
const picker = usePicker(() =>
  pickTool({ hint, paint: props.paint ?? 'accent', chosen: () => props.value, choose }),
)
if (props.eager && props.value.length === 0) picker.toggle()
</script>

<template>
  <TextInput
    :label
    :value="value.join(', ')"
    :take="takeText"
    :placeholder="shape === 'one' ? 'A letter' : 'Letters, or pick'"
  >
    <button
      class="pick"
      :aria-label="`Pick on the map: ${label}`"
      :aria-pressed="picker.isPicking()"
      @click="picker.toggle"
    >
      <MousePointerClick /> Pick
    </button>
    <slot />
  </TextInput>
</template>

<style scoped>
.pick {
  flex: none;
  gap: 0.25rem;
  padding-inline: 0.45rem;
}
</style>
