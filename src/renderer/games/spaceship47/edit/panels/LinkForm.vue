<script setup lang="ts">
import { useEntry } from '@renderer/features/edit/fields/binding'
import ChoiceField from '@renderer/features/edit/fields/ChoiceField.vue'
import DirectionField from '@renderer/features/edit/fields/DirectionField.vue'
import MoreFields from '@renderer/features/edit/fields/MoreFields.vue'
import NumberField from '@renderer/features/edit/fields/NumberField.vue'
import TextField from '@renderer/features/edit/fields/TextField.vue'
import CommandButton from '@renderer/ui/CommandButton.vue'
import { capitalised, percent } from '@shared/base/text'
import { lookOf } from '@shared/drawing/look'
import { unlessEmpty } from '@shared/format/edits'
import type { Path } from '@shared/format/path'
import { usualLookOf } from '@shared/games/spaceship47/drawing/link-looks'
import { crossingChances } from '@shared/games/spaceship47/drawing/overlays'
import { linksSetBy } from '@shared/games/spaceship47/model/effect-kinds'
import { effectsOf } from '@shared/games/spaceship47/model/scripts'
import { linkKey } from '@shared/map/letters'
import { LINK_LOOKS, type Link } from '@shared/map/schema'
import { linesAcross } from '@shared/map/sight'
import { computed } from 'vue'
import { useSpaceship47 } from '../../document'
import { useOpenings } from '../openings'
import { LINK_STATE_OPTIONS } from '../options'
import MissionParts from '../recipes/MissionParts.vue'
import SightLinesField from './SightLinesField.vue'

const props = defineProps<{ path: Path }>()
const [doc, openings] = [useSpaceship47(), useOpenings()]
const [link, at] = useEntry<Link>(props)
const looks = computed(() => ({
  '': `Automatic (${usualLookOf(doc.level, link.value)})`,
  ...Object.fromEntries(LINK_LOOKS.map((look) => [look, capitalised(look)])),
}))

const isDoor = computed(
  () =>
    link.value.state === 'closed' ||
    linksSetBy([{ then: effectsOf(doc.level) }], 'closed').has(linkKey(link.value.between)),
)
const crossing = () =>
  linesAcross(doc.level.map, link.value).flatMap(({ pair, crosses }) => (crosses ? [pair] : []))
const fields = computed(() => ({
  blocksSight: {
    label: 'Cuts sight lines while closed',
    fresh: isDoor.value ? unlessEmpty(crossing()) : undefined,
    isBarred: !isDoor.value,
  },
}))
</script>

<template>
  <div class="columns">
    <NumberField :path="at('physique')" label="Physique difficulty" when-empty="None" />
    <TextField :path="at('label')" label="Label" placeholder="Such as “crates”" />
  </div>
  <ChoiceField
    :path="at('state')"
    label="At the start it is"
    :options="LINK_STATE_OPTIONS"
    usual="open"
  />
  <div v-if="openings.offered" class="row wrap">
    <p class="grow soft">It passes through a {{ openings.offered }}.</p>
    <CommandButton :command="`state-${openings.offered}`" />
  </div>
  <MissionParts />
  <MoreFields :path :fields>
    <template #blocksSight="{ label }"><SightLinesField :path :label /></template>
  </MoreFields>
  <DirectionField :path />
  <ChoiceField
    v-if="lookOf(doc.level.map) !== 'diagram'"
    :path="at('look')"
    label="Looks like"
    :options="looks"
    usual=""
  />
  <div v-if="link.physique" class="group stack tight">
    <h3>Chance to cross</h3>
    <p v-for="{ name, chance, why } in crossingChances(doc.level, link)" :key="name" class="row">
      <span class="grow"
        >{{ name }} <span v-if="why" class="soft">({{ why }})</span></span
      >
      <strong>{{ percent(chance) }}</strong>
    </p>
  </div>
</template>
