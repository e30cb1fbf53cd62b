<script setup lang="ts">
// A labelled box whose text is taken on Enter, on leaving it, or before any command.
import { useNotices } from '@renderer/state/notices'
import { usePending } from '@renderer/state/pending'
import { formatCount } from '@shared/base/text'
import { EditError } from '@shared/format/edits'
import type { Path } from '@shared/format/path'
import { onBeforeUnmount, ref, useId, watch } from 'vue'

defineOptions({ inheritAttrs: false })
const props = defineProps<{
  label: string
  value: string
  /** @throws EditError, whose message is shown under the box. */
  take: (text: string) => void
  /** Where any text at all may stand, so that recovery can put half-typed text there. */
  path?: Path
  /** How many characters it can have. */
  most?: number
  class?: string
  hideLabel?: boolean
  lines?: number
  /** Shown under the box. */
  hint?: string
  suggestions?: readonly string[]
}>()

const id = useId()
const [notices, pending] = [useNotices(), usePending()]
const text = ref(props.value)
const error = ref('')

function revert() {
  if (pending.typing === finish) pending.typing = undefined
  text.value = props.value
  error.value = ''
}

const excess = () => text.value.length - (props.most ?? Infinity)

function type({ target }: Event) {
  const box = target as HTMLInputElement
  text.value = box.value
  pending.typing = finish
  pending.typed = {
    label: props.label,
    text: box.value,
    path: excess() > 0 ? undefined : props.path,
  }
}

function finish() {
  if (pending.typing !== finish) return
  pending.typing = undefined
  try {
    if (excess() > 0)
      throw new EditError(
        `It is ${formatCount(excess())} over the limit of ${formatCount(props.most!)} characters.`,
      )
    if (text.value !== props.value) props.take(text.value)
    revert()
  } catch (failure) {
    if (!(failure instanceof EditError)) throw failure
    error.value = failure.message
  }
}

watch(() => props.value, revert)
onBeforeUnmount(() => {
  // By now the box's path may lead to something else.
  if (pending.typing === finish) pending.typing = undefined
  if (error.value)
    notices.show({ tone: 'refusal', text: `${props.label} was not changed. ${error.value}` })
})
</script>

<template>
  <div class="field" :class="props.class">
    <label :for="id" :class="hideLabel ? 'for-readers' : 'field-label'">{{ label }}</label>
    <div class="row">
      <component
        :is="lines ? 'textarea' : 'input'"
        v-bind="$attrs"
        :id
        :value="text"
        :rows="lines"
        :list="suggestions && `${id}-list`"
        :aria-invalid="error !== ''"
        :aria-describedby="error ? `${id}-error` : hint && `${id}-hint`"
        autocomplete="off"
        spellcheck="false"
        @input="type"
        @change="finish"
        @blur="finish"
        @keydown.enter="lines || finish()"
        @keydown.esc.prevent="(revert(), $event.target.blur())"
      />
      <slot />
    </div>
    <datalist v-if="suggestions" :id="`${id}-list`">
      <option v-for="suggestion in suggestions" :key="suggestion" :value="suggestion" />
    </datalist>
    <p v-if="error" :id="`${id}-error`" class="soft danger" role="alert">{{ error }}</p>
    <p v-else-if="hint" :id="`${id}-hint`" class="soft hint">{{ hint }}</p>
  </div>
</template>

<style scoped>
.hint {
  font-size: var(--small);
}

/* For what the slot lays over the box. */
.row {
  position: relative;
}
</style>
