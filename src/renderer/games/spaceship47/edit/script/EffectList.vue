<script setup lang="ts">
// The effects of an event, a task, a power, a weapon, an attack or a tactic, or those within another effect.
import { appendEntry, changeField, useEntry } from '@renderer/features/edit/fields/binding'
import PartBox from '@renderer/features/edit/fields/PartBox.vue'
import AddMenu from '@renderer/ui/AddMenu.vue'
import IconButton from '@renderer/ui/IconButton.vue'
import type { Path } from '@shared/format/path'
import {
  dieFor,
  effectKindOf,
  effectText,
  TABLE_ROWS,
  type Effect,
} from '@shared/games/spaceship47/model/effect-kinds'
import { allowedAt } from '@shared/games/spaceship47/model/scripts'
import { computed } from 'vue'
import { useSpaceship47 } from '../../document'
import { effectOffers, EFFECTS } from './effect-offers'
import EffectFields from './EffectFields.vue'

const props = defineProps<{ path: Path; label: string }>()
const doc = useSpaceship47()
const allowed = computed(() => allowedAt(doc.level, props.path))
const [effects, at] = useEntry<Effect[] | undefined>(props)

/** One that stands alone is never folded, unless it is in a table. */
const parts = computed(() =>
  (effects.value ?? []).map((effect, _, { length }) => ({
    effect,
    kind: effectKindOf(effect),
    sentence:
      length > 1 || !allowed.value.roll ? effectText(effect, allowed.value.self) : undefined,
  })),
)
</script>

<template>
  <div class="stack tight" role="group" :aria-label="label" :data-path="path">
    <div class="row">
      <h3 class="grow">{{ label }}</h3>
      <slot />
    </div>
    <PartBox
      v-for="({ effect, kind, sentence }, place) in parts"
      :key="`${place} ${kind}`"
      :path="at(place)"
      :name="EFFECTS[kind].label"
      :sentence
    >
      <EffectFields :path="at(place)" :kind />
      <EffectList v-if="'if' in effect" :path="at(place, 'then')" label="Only then" />
      <template v-else-if="'roll' in effect">
        <EffectList
          v-for="(faces, row) in dieFor(effect.roll.length).faces"
          :key="row"
          :path="at(place, 'roll', row)"
          :label="`On ${faces}`"
          class="nested"
        >
          <IconButton
            v-if="effect.roll.length > TABLE_ROWS.min"
            :label="`Remove the row for ${faces}`"
            title="Remove this row"
            @click="changeField('Remove row', at(place, 'roll', row), undefined)"
          />
        </EffectList>
        <AddMenu
          v-if="effect.roll.length < TABLE_ROWS.max"
          label="Add a row"
          :add="() => appendEntry('Add row', at(place, 'roll'), [])"
        />
      </template>
    </PartBox>
    <AddMenu label="Add an effect" :additions="effectOffers(path)" />
  </div>
</template>
