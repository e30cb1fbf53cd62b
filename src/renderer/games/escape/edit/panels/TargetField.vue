<script setup lang="ts">
// A number to beat, and the chance of beating it.
import { useBinding } from '@renderer/features/edit/fields/binding'
import NumberField from '@renderer/features/edit/fields/NumberField.vue'
import { percent } from '@shared/base/text'
import type { Path } from '@shared/format/path'
import { chanceOf } from '@shared/games/escape/model/numbers'
import { computed } from 'vue'
import { useEscape } from '../../document'

const props = defineProps<{ path: Path; label: string }>()
const [doc, target] = [useEscape(), useBinding<number>(props)]
const needs = computed(() => (target.value ?? 0) + (doc.level.houseRules?.equalHits ? 0 : 1))
</script>

<template>
  <div class="stack tight">
    <NumberField :path :label />
    <p class="soft">
      Each try works {{ percent(chanceOf(2, needs)) }} of the time, or
      {{ percent(chanceOf(1, needs)) }} for a wounded Hero.
    </p>
  </div>
</template>
