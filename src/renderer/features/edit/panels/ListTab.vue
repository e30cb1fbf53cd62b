<script setup lang="ts">
// The whole map as a list, which needs neither the pointer nor sight of the canvas.
import { useCommands } from '@renderer/state/commands'
import { useDocument } from '@renderer/state/document'
import AddMenu from '@renderer/ui/AddMenu.vue'
import { capitalised, formatCount } from '@shared/base/text'
import { linkKey } from '@shared/map/letters'
import { computed, ref, watch } from 'vue'
import { editing, linksLabel, words } from '../editing'
import EntryCard from '../fields/EntryCard.vue'
import { usePanel } from '../panel'
import { itemAt } from '../reveal'
import { useSelection } from '../selection'

const MOST_LISTED = 60

const [commands, doc, panel, selection] = [useCommands(), useDocument(), usePanel(), useSelection()]
const { section, link } = words()
const { describeSection, describeLink, forms } = editing()
const query = ref('')
const wanted = computed(() => query.value.trim().toLowerCase())
const isWanted = (id: string, name = '') =>
  wanted.value === '' ||
  id.toLowerCase() === wanted.value ||
  (wanted.value.length > 2 && name.toLowerCase().includes(wanted.value))

/** The unfolded entry is always listed, however long the list or narrow the search. */
function listed<Entry>(
  list: 'sections' | 'links',
  entries: Entry[],
  matches: (entry: Entry) => boolean,
) {
  const all = entries.map((entry, index) => ({ entry, path: ['map', list, index] }))
  const found = all.filter(({ entry, path }) => matches(entry) || panel.isUnfolded(path))
  const shown = found.filter(({ path }, place) => place < MOST_LISTED || panel.isUnfolded(path))
  return { shown, more: found.length - shown.length }
}
const sections = computed(() =>
  listed('sections', doc.level.map.sections, ({ id, name }) => isWanted(id, name)),
)
const links = computed(() =>
  listed('links', doc.level.map.links, ({ between, label }) =>
    between.some((id) => isWanted(id, label)),
  ),
)

async function add() {
  await commands.run('add-section')
  panel.tab = 'list'
  panel.unfold(['map', 'sections', doc.level.map.sections.length - 1])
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
    <div class="stack tight">
      <div class="row">
        <h2 class="grow">{{ capitalised(section) }}s</h2>
        <AddMenu :label="`Add a ${section}`" :add />
      </div>
      <EntryCard
        v-for="{ entry, path } in sections.shown"
        :key="path.join()"
        :path="path"
        :name="`${capitalised(section)} ${entry.id} ${entry.name ?? ''}`.trim()"
        :summary="describeSection(doc.level, entry)"
      >
        <component :is="forms.section" :path="path" />
      </EntryCard>
      <p v-if="sections.more > 0" class="soft">
        Search for the other {{ formatCount(sections.more) }}.
      </p>
    </div>
    <div class="group stack tight">
      <h2>{{ capitalised(link) }}s</h2>
      <p class="soft">Add one in a {{ section }}’s “{{ linksLabel() }}”.</p>
      <EntryCard
        v-for="{ entry, path } in links.shown"
        :key="path.join()"
        :path="path"
        :name="`${capitalised(link)} ${linkKey(entry.between)}`"
        :summary="describeLink(doc.level, entry)"
      >
        <component :is="forms.link" :path="path" />
      </EntryCard>
      <p v-if="links.more > 0" class="soft">Search for the other {{ formatCount(links.more) }}.</p>
    </div>
  </div>
</template>
