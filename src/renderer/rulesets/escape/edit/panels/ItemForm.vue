<script setup lang="ts">
import type { Path } from '@shared/level/path'
import { ITEM_KINDS } from '@shared/rulesets/escape/schema'
import { CHIPS } from '@shared/rulesets/escape/signs'
import ChoiceField from '../../../../edit/fields/ChoiceField.vue'
import { useEscape } from '../../document'
import { TIPS } from '../stock'
import SpaceField from './SpaceField.vue'

defineProps<{ path: Path }>()
const doc = useEscape()
const KINDS = ITEM_KINDS.map((kind) => [kind, CHIPS[kind].name] as const)
</script>

<template>
  <div class="columns">
    <ChoiceField :path="[...path, 'kind']" label="Item" :options="KINDS" /><SpaceField
      :path="path"
    />
  </div>
  <p class="soft">{{ TIPS[doc.level.items[path[1] as number].kind] }}</p>
</template>
