<script setup lang="ts">
import { Plus } from '@lucide/vue'
import TokenPicture from '@renderer/canvas/TokenPicture.vue'
import { changeField, useEntry } from '@renderer/features/edit/fields/binding'
import LinkedTo from '@renderer/features/edit/fields/LinkedTo.vue'
import MoreFields from '@renderer/features/edit/fields/MoreFields.vue'
import NumberField from '@renderer/features/edit/fields/NumberField.vue'
import SectionFields from '@renderer/features/edit/panels/SectionFields.vue'
import SectionsInput from '@renderer/features/edit/fields/SectionsInput.vue'
import { useSelection } from '@renderer/features/edit/selection'
import AddMenu from '@renderer/ui/AddMenu.vue'
import CheckInput from '@renderer/ui/CheckInput.vue'
import IconButton from '@renderer/ui/IconButton.vue'
import { columnsOf } from '@shared/drawing/card'
import { unlessEmpty } from '@shared/format/edits'
import type { Path } from '@shared/format/path'
import { tokensOf } from '@shared/games/spaceship47/drawing/tokens'
import { compareLetters } from '@shared/map/letters'
import type { Section } from '@shared/map/schema'
import { computed, ref } from 'vue'
import { useSpaceship47 } from '../../document'
import { useEnemyPalette } from '../enemy-palette'
import MissionParts from '../recipes/MissionParts.vue'
import { terrainOn } from '../rule-lists'
import HeldRules from '../script/HeldRules.vue'
import { changeStart } from '../start'
import { offerWayBack } from '../tools/section-lists'

const props = defineProps<{ path: Path }>()
const [doc, palette, selection] = [useSpaceship47(), useEnemyPalette(), useSelection()]
const [section, at] = useEntry<Section>(props)

/** A new beam is not in the level until it has a section. */
const isAddingBeam = ref(false)
const beams = computed(() => [...(section.value.beams ?? []), ...(isAddingBeam.value ? [[]] : [])])

function setTargets(ids: string[]) {
  const { id, targets = [] } = section.value
  changeField('Change targets', at('targets'), unlessEmpty(ids.sort(compareLetters)))
  offerWayBack(
    id,
    ids.filter((each) => !targets.includes(each)),
  )
}

function setBeam(entry: number, ids: string[]) {
  const changed = beams.value.with(entry, ids).filter((beam) => beam.length > 0)
  isAddingBeam.value = false
  changeField('Change beam', at('beams'), unlessEmpty(changed))
}

const terrain = computed(() => terrainOn(section.value.id))
const fields = computed(() => {
  const { choices, names } = terrain.value
  return {
    terrain: { label: 'Terrain', choices, isShown: names.length > 0 },
    columns: { label: 'Spaces in a row', note: 'Changes the shape of its card' },
  }
})

const enemies = computed(() => doc.level.enemies.filter((it) => it.section === section.value.id))
const additions = computed(() =>
  [...palette.own, ...palette.presets].map(({ name }) => ({
    label: name,
    add() {
      palette.chosenName = name
      palette.place(section.value.id)
    },
  })),
)
</script>

<template>
  <SectionFields :path>
    <div class="columns">
      <NumberField :path="at('spaces')" label="Spaces" />
      <div class="wide"><LinkedTo :id="section.id" /></div>
    </div>
    <CheckInput
      label="The Heroes start here"
      :value="doc.level.start.includes(section.id)"
      @update:value="changeStart(section.id)"
    />
    <div class="row wrap">
      <button
        v-for="{ name } in enemies"
        :key="name"
        @click="selection.set([{ kind: 'creature', id: name }])"
      >
        <TokenPicture :token="tokensOf(doc.level).creatures.get(name)!" /> {{ name }}
      </button>
      <AddMenu label="Place an enemy" :additions />
    </div>
    <MissionParts />
    <MoreFields :path :fields>
      <template #terrain="{ label }"><HeldRules :label :held="terrain" /></template>
      <template #columns="{ label }"
        ><NumberField
          :path="at('columns')"
          :label
          :when-empty="`${columnsOf({ spaces: section.spaces })} (automatic)`"
      /></template>
    </MoreFields>
    <div class="group stack tight">
      <SectionsInput
        label="Extra targets"
        :data-path="at('targets')"
        paint="danger"
        :value="section.targets ?? []"
        :take="setTargets"
        :owner="section.id"
      />
      <p class="soft">What can be shot at from here, besides the linked sections.</p>
      <SectionsInput
        v-for="(beam, entry) in beams"
        :key="entry"
        :label="`Beam ${entry + 1}`"
        paint="beam"
        :data-path="at('beams', entry)"
        :value="beam"
        :take="(ids) => setBeam(entry, ids)"
        :owner="section.id"
        :eager="isAddingBeam"
      >
        <IconButton :label="`Delete beam ${entry + 1}`" @click="setBeam(entry, [])" />
      </SectionsInput>
      <button class="quiet add" :disabled="isAddingBeam" @click="isAddingBeam = true">
        <Plus /> Add a beam
      </button>
      <p v-if="beams.length > 0" class="soft">A beam hits every section along its line at once.</p>
    </div>
  </SectionFields>
</template>
