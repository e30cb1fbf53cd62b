<script setup lang="ts">
import ChoiceField from '@renderer/features/edit/fields/ChoiceField.vue'
import type { Path } from '@shared/format/path'
import { CHIPS } from '@shared/games/escape/drawing/signs'
import { ITEM_KINDS } from '@shared/games/escape/model/schema'
import { useEscape } from '../../document'
import { TIPS } from '../stock'
import SpaceField from './SpaceField.vue'

defineProps<{ path: Path }>()
const doc = useEscape()
const KINDS = ITEM_KINDS.map((kind) => [kind, CHIPS[kind].name] as const)
</script>

<template>
  <div class="columns">
    <ChoiceField :path="[...path, 'kind']" label="Item" :options="KINDS" />
    <SpaceField :path />
  </div>
  <p class="soft">{{ TIPS[doc.level.items[path[1] as number].kind] }}</p>
</template>
