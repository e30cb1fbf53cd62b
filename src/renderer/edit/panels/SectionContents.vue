<script setup lang="ts">
// What a section is linked to, and who starts in it.
import { Hexagon } from '@lucide/vue'
import { addLink } from '@shared/map/edits'
import { linkKey } from '@shared/map/letters'
import { toggleStart } from '@shared/rulesets/spaceship47/edits/creatures'
import { removeItems } from '@shared/rulesets/spaceship47/edits/remove'
import { computed } from 'vue'
import { useDocument } from '../../shell/document'
import { linkedTo } from '../describe'
import { useEnemyPalette } from '../enemy-palette'
import AddMenu from '../fields/AddMenu.vue'
import CheckInput from '../fields/CheckInput.vue'
import SectionsInput from '../fields/SectionsInput.vue'
import { useSelection } from '../selection'

const props = defineProps<{ id: string }>()
const [doc, palette, selection] = [useDocument(), useEnemyPalette(), useSelection()]
const links = computed(() => linkedTo(doc.level.map, props.id))
const enemies = computed(() => doc.level.enemies.filter(({ section }) => section === props.id))

function setLinks(ids: string[]) {
  const gone = links.value.filter((id) => !ids.includes(id)).map((id) => linkKey([props.id, id]))
  const linked = ids.reduce((next, id) => addLink(next, props.id, id), doc.level)
  if (gone.length === 0) return doc.edit('Add link', () => linked)
  doc.remove(`link ${gone.join(', ')}`, () =>
    removeItems(
      linked,
      gone.map((id) => ({ kind: 'link', id })),
    ),
  )
}

const additions = computed(() =>
  [...palette.own, ...palette.presets].map(({ name }) => ({
    label: name,
    add() {
      palette.chosenName = name
      palette.place(props.id)
    },
  })),
)
</script>

<template>
  <SectionsInput label="Linked to" :value="links" :take="setLinks" :owner="id" />
  <CheckInput
    label="The Heroes start here"
    :value="doc.level.start.includes(id)"
    @choose="doc.edit('Change the start', (level) => toggleStart(level, id))"
  />
  <div class="row wrap">
    <button
      v-for="{ name } in enemies"
      :key="name"
      @click="selection.set([{ kind: 'creature', id: name }])"
    >
      <Hexagon class="danger" /> {{ name }}
    </button>
    <AddMenu label="Place an enemy" :additions="additions" />
  </div>
</template>
