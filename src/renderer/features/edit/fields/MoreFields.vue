<script setup lang="ts">
// The fields that few levels need, each behind one menu until it is used or asked for.
// A field is the slot that has its key. A flag or a number that has a `fresh` value needs none.
import AddMenu, { type Addition } from '@renderer/ui/AddMenu.vue'
import type { Path } from '@shared/format/path'
import { computed, reactive } from 'vue'
import { usePanel } from '../panel'
import { changeField, useEntry } from './binding'
import CheckField from './CheckField.vue'
import NumberField from './NumberField.vue'

export interface OptionalField {
  label: string
  note?: string
  /** What it starts as, if not empty. */
  fresh?: unknown
  /** The number that the level means by leaving it out, if not 0. */
  usual?: number
  /** What it can start as, to choose from. */
  choices?: Addition[]
  /** Shows it, though the entry has no value for it. */
  isShown?: boolean
  /** Keeps it out of the menu, where the rules do not allow it. */
  isBarred?: boolean
}

const props = defineProps<{
  path: Path
  fields: Record<string, OptionalField>
  /** The menu's label, from the fields that are left in it. */
  offer?: (left: OptionalField[]) => string
}>()
const [entry, at] = useEntry<Record<string, unknown>>(props)
/** A field that is being emptied stays for as long as its form does. */
const [panel, asked] = [usePanel(), reactive(new Set<string>())]

const hasValue = (key: string) => [entry.value[key]].flat().some(Boolean)
const isShown = ([key, field]: [string, OptionalField]) =>
  hasValue(key) ||
  field.isShown ||
  (!field.isBarred && (asked.has(key) || panel.isUnfolded(at(key))))

const shown = computed(() => Object.entries(props.fields).filter(isShown))
const additions = computed(() =>
  Object.entries(props.fields)
    .filter((it) => !isShown(it) && !it[1].isBarred)
    .map(([key, field]) => ({ ...field, add: () => ask(key, field) })),
)
const label = computed(() => {
  const left = additions.value
  return props.offer?.(left) ?? (left.length === 1 ? left[0].label : 'More')
})

function ask(key: string, { label, fresh }: OptionalField) {
  if (fresh !== undefined) changeField(`Change ${label}`, at(key), fresh)
  asked.add(key)
  void panel.focusField(at(key))
}
</script>

<template>
  <div
    v-for="[key, field] in shown"
    :key
    class="stack tight"
    :data-path="at(key)"
    @focusin="asked.add(key)"
  >
    <slot :name="key" :path="at(key)" :label="field.label">
      <CheckField
        v-if="field.fresh === true"
        :path="at(key)"
        :label="field.label"
        :note="field.note"
      />
      <NumberField
        v-else
        :path="at(key)"
        :label="field.label"
        :hint="field.note"
        :usual="field.usual ?? 0"
      />
    </slot>
  </div>
  <AddMenu v-if="additions.length > 0" :label :additions />
</template>
