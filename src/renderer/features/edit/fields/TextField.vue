<script setup lang="ts">
import { useDocument } from '@renderer/state/document'
import TextInput from '@renderer/ui/TextInput.vue'
import { nodeAt } from '@shared/format/coerce'
import type { Path } from '@shared/format/path'
import type { ZodString } from 'zod'
import { useBinding } from './binding'

/** Unless it is `required`, an empty text is left out of the level. `set` stands in for the plain edit. */
const props = defineProps<{
  path: Path
  label: string
  required?: boolean
  set?: (text: string) => void
}>()
const [doc, value] = [useDocument(), useBinding<string>(props)]
const most = () =>
  (nodeAt(doc.ruleset.levelSchema, doc.level, props.path) as ZodString | undefined)?.maxLength ??
  undefined
const take = (text: string) =>
  props.set ? props.set(text) : (value.value = props.required || text.trim() ? text : undefined)
</script>

<template>
  <TextInput :label :value="value ?? ''" :take :path :most="most()" :data-path="path" />
</template>
