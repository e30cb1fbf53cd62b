<script setup lang="ts">
// The name of a status or a terrain. Choosing a preset adds it to the level.
import { useBinding } from '@renderer/features/edit/fields/binding'
import ChoiceInput from '@renderer/ui/ChoiceInput.vue'
import { setField } from '@shared/format/edits'
import type { Path } from '@shared/format/path'
import { computed } from 'vue'
import { useSpaceship47 } from '../../document'
import { anyRule, rulesIn, type RuleList } from '../rule-lists'

const props = defineProps<{ path: Path; label: string; list: RuleList }>()
const [doc, value] = [useSpaceship47(), useBinding<string>(props)]
const choices = computed(() =>
  anyRule(props.list, (level, name) =>
    doc.edit(`Change ${props.label}`, () => setField(level, props.path, name)),
  ),
)
const options = computed(() =>
  choices.value.map(
    ({ label }, at) => [label, at < rulesIn(props.list).length ? label : `Add: ${label}`] as const,
  ),
)
const choose = (name: string) => choices.value.find(({ label }) => label === name)!.add!()
</script>

<template>
  <ChoiceInput :label :value="value ?? ''" :options :data-path="path" @update:value="choose" />
</template>
