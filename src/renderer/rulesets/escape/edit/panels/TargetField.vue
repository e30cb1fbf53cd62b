<script setup lang="ts">
// A number to beat, and the chance of beating it.
import type { Path } from '@shared/level/path'
import { chanceOf } from '@shared/rulesets/escape/numbers'
import { TARGET_RANGE } from '@shared/rulesets/escape/schema'
import { percent } from '@shared/text'
import { computed } from 'vue'
import { useBinding } from '../../../../edit/fields/binding'
import NumberField from '../../../../edit/fields/NumberField.vue'
import { useEscape } from '../../document'

const props = defineProps<{ path: Path; label: string }>()
const [doc, target] = [useEscape(), useBinding<number>(props)]
const needs = computed(() => (target.value ?? 0) + (doc.level.houseRules?.equalHits ? 0 : 1))
</script>

<template>
  <div class="stack tight">
    <NumberField :path="path" :label="label" :range="TARGET_RANGE" />
    <p class="soft">
      Each try works {{ percent(chanceOf(2, needs)) }} of the time, or
      {{ percent(chanceOf(1, needs)) }} for a wounded Hero.
    </p>
  </div>
</template>
