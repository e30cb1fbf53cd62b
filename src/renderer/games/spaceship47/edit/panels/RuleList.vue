<script setup lang="ts">
// The level's statuses, terrain or powers. The slot is the form of one.
import EntryList from '@renderer/features/edit/fields/EntryList.vue'
import AddMenu from '@renderer/ui/AddMenu.vue'
import { capitalised, listedBriefly } from '@shared/base/text'
import { computed } from 'vue'
import { addWith } from '../add-entry'
import { newRules, originOf, RULE_LISTS, rulesIn, type Rule, type RuleList } from '../rule-lists'

/** `hint` says what they are for, while there are none. */
const props = defineProps<{ list: RuleList; hint: string }>()
const { noun, text } = RULE_LISTS[props.list]
const additions = computed(() =>
  newRules(props.list, (level) => addWith(props.list, noun, () => level)),
)

const summary = (rule: Rule) =>
  ('sections' in rule && rule.sections?.length ? `In ${listedBriefly(rule.sections)}. ` : '') +
  text(rule)
</script>

<template>
  <div class="group stack tight">
    <h2>{{ capitalised(list) }}</h2>
    <p v-if="rulesIn(list).length === 0" class="soft">{{ hint }}</p>
    <EntryList v-slot="{ entry, path }" :list :summary ordered>
      <p>{{ text(entry) }}</p>
      <slot :path />
      <p v-if="originOf(list, entry)" class="soft">{{ originOf(list, entry) }}</p>
    </EntryList>
    <AddMenu :label="list === 'terrain' ? 'Add terrain' : `Add a ${noun}`" :additions />
  </div>
</template>
