<script setup lang="ts">
// Whom the effect or the condition at `path` is about, or where. It offers what its place allows.
import { changeField, useEntry } from '@renderer/features/edit/fields/binding'
import NamesField from '@renderer/features/edit/fields/NamesField.vue'
import SectionsField from '@renderer/features/edit/fields/SectionsField.vue'
import ChoiceInput from '@renderer/ui/ChoiceInput.vue'
import { capitalised } from '@shared/base/text'
import type { Path } from '@shared/format/path'
import { namesOf } from '@shared/games/spaceship47/model/references'
import { allowedAt } from '@shared/games/spaceship47/model/scripts'
import { whereText, type Whom } from '@shared/games/spaceship47/model/whom'
import { computed } from 'vue'
import { useSpaceship47 } from '../../document'

const props = withDefaults(
  defineProps<{
    path: Path
    /** Terrain is put only on sections, and a condition asks only about creatures. */
    only?: keyof Whom
    /** The side that it does anything to. */
    side?: 'hero' | 'enemy' | 'creature'
  }>(),
  { only: undefined, side: 'creature' },
)
const doc = useSpaceship47()
const [whom, at] = useEntry<Whom>(props)

/** The same for every list of names, and for every list of sections. */
const keyOf = ({ on, sections }: Whom) =>
  on ? `on ${Array.isArray(on) ? '' : on}` : `in ${Array.isArray(sections) ? '' : sections}`

const choices = computed(() => {
  const [{ self, groups, places }, { only, side }] = [allowedAt(doc.level, props.path), props]
  const within = (where: string) => (only ? capitalised(where) : `Everyone in ${where}`)
  const [heroes, enemies] = only ? ['Any Hero', 'Any enemy'] : ['Every Hero', 'Every enemy']
  const isSelfAffected = !!self && side !== (self === 'it' ? 'hero' : 'enemy')
  const all: [Whom, label: string, isAllowed: boolean][] = [
    [{ on: 'self' }, self === 'the Hero' ? 'The Hero' : 'This enemy', isSelfAffected],
    [{ on: 'target' }, 'The target', groups.includes('target')],
    [{ on: 'heroes' }, heroes, side !== 'enemy'],
    [{ on: 'enemies' }, enemies, side !== 'hero'],
    [{ on: [] }, 'Those that you tick…', true],
    [{ sections: 'here' }, within(whereText('here', self ?? 'it')), places.includes('here')],
    [{ sections: 'target' }, within('the target section'), places.includes('target')],
    [{ sections: [] }, within('sections that you pick…'), true],
  ]
  return all.flatMap(([value, label, isAllowed]) => {
    const key = keyOf(value)
    if (isAllowed && (!only || only in value)) return { key, value, label }
    return key === keyOf(whom.value) ? { key, value, label: `${label} (of no use here)` } : []
  })
})

function choose(key: string) {
  const { on, sections, ...rest } = whom.value
  const { value } = choices.value.find((it) => it.key === key)!
  changeField(`Change ${props.only === 'sections' ? 'where' : 'who'}`, props.path, {
    ...rest,
    ...value,
  })
}
</script>

<template>
  <ChoiceInput
    :label="only === 'sections' ? 'Where' : 'Who'"
    :value="keyOf(whom)"
    :options="choices.map(({ key, label }) => [key, label] as const)"
    :data-path="at(whom.on ? 'on' : 'sections')"
    @update:value="choose"
  />
  <NamesField
    v-if="Array.isArray(whom.on)"
    :path="at('on')"
    label="These"
    :names="namesOf(doc.level, side)"
  />
  <SectionsField
    v-else-if="!whom.on && Array.isArray(whom.sections)"
    :path="at('sections')"
    label="Sections"
    eager
  />
</template>
