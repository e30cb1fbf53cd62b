<script setup lang="ts">
// The whole map as a list, which needs neither the pointer nor sight of the canvas.
import { useCommands } from '@renderer/state/commands'
import { useDocument } from '@renderer/state/document'
import AddMenu from '@renderer/ui/AddMenu.vue'
import { capitalised, formatCount } from '@shared/base/text'
import { ELEMENT_KINDS, ELEMENTS, entriesOf, itemOf } from '@shared/drawing/elements'
import type { ElementKind } from '@shared/map/items'
import type { Link, Section } from '@shared/map/schema'
import { computed, ref, watch } from 'vue'
import { editing, linksLabel, wordFor } from '../editing'
import EntryCard from '../fields/EntryCard.vue'
import { usePanel } from '../panel'
import { itemAt } from '../reveal'
import { hasRooms } from '../rooms/room-commands'
import { useSelection } from '../selection'
import { formOf, titleOf } from './forms'

const MOST_LISTED = 60

const [commands, doc, panel, selection] = [useCommands(), useDocument(), usePanel(), useSelection()]
const section = wordFor('section')
const query = ref('')
const wanted = computed(() => query.value.trim().toLowerCase())
const isWanted = ({ letters, text = '' }: { letters: string[]; text?: string }) =>
  wanted.value === '' ||
  letters.some((id) => id.toLowerCase() === wanted.value) ||
  (wanted.value.length > 2 && text.toLowerCase().includes(wanted.value))

function cardOf(kind: ElementKind, entry: unknown, index: number) {
  const [name, { text = '' }] = [
    titleOf(itemOf(kind, entry, index)),
    ELEMENTS[kind].listedBy!(entry),
  ]
  const { describeSection, describeLink } = editing()
  if (kind === 'section')
    return { name: `${name} ${text}`.trim(), summary: describeSection(doc.level, entry as Section) }
  return { name, summary: kind === 'link' ? describeLink(doc.level, entry as Link) : text }
}

/** The unfolded entry is always listed, however long the list or narrow the search. */
const lists = computed(() =>
  ELEMENT_KINDS.flatMap((kind) => {
    const { key, listedBy } = ELEMENTS[kind]
    if (!listedBy || ((kind === 'room' || kind === 'prop') && !hasRooms())) return []
    const found = entriesOf(doc.level.map, kind)
      .map((entry, index) => ({ entry, index, path: ['map', key, index] }))
      .filter(({ entry, path }) => isWanted(listedBy(entry)) || panel.isUnfolded(path))
    const cards = found
      .filter(({ path }, place) => place < MOST_LISTED || panel.isUnfolded(path))
      .map(({ entry, index, path }) => ({ path, ...cardOf(kind, entry, index) }))
    return { kind, cards, more: found.length - cards.length }
  }),
)

async function add(kind: ElementKind) {
  await commands.run(`add-${kind}`)
  panel.tab = 'list'
  panel.unfold(['map', ELEMENTS[kind].key, entriesOf(doc.level.map, kind).length - 1])
  await panel.focusForm()
}

watch(
  () => panel.unfolded,
  () => {
    const item = itemAt(doc.level, panel.unfolded)
    if (!item) return
    selection.items = [item]
    selection.reveal()
  },
)
</script>

<template>
  <div class="stack">
    <input
      v-model="query"
      type="search"
      :aria-label="`Find a ${section}`"
      placeholder="Find by letter or name"
    />
    <div
      v-for="{ kind, cards, more } in lists"
      :key="kind"
      class="stack tight"
      :class="{ group: kind !== 'section' }"
    >
      <div class="row">
        <h2 class="grow">{{ capitalised(wordFor(kind)) }}s</h2>
        <AddMenu
          v-if="commands.named(`add-${kind}`).length > 0"
          :label="`Add a ${wordFor(kind)}`"
          :add="() => add(kind)"
        />
      </div>
      <p v-if="kind === 'link'" class="soft">Add one in a {{ section }}’s “{{ linksLabel() }}”.</p>
      <EntryCard v-for="card in cards" :key="card.path.join()" v-bind="card">
        <component :is="formOf(kind)" :path="card.path" />
      </EntryCard>
      <p v-if="more > 0" class="soft">Search for the other {{ formatCount(more) }}.</p>
    </div>
  </div>
</template>
