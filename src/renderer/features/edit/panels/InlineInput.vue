<script setup lang="ts">
import { useCamera } from '@renderer/canvas/camera'
import { useDocument } from '@renderer/state/document'
import TextInput from '@renderer/ui/TextInput.vue'
import { computed, onMounted, useTemplateRef, watch } from 'vue'
import type { InlineField } from '../editing'
import { useEditor } from '../editor'

const props = defineProps<{ field: InlineField }>()
const [camera, doc, editor] = [useCamera(), useDocument(), useEditor()]
const box = useTemplateRef('box')
const place = computed(() => camera.toScreen(props.field.point))

function close() {
  if (editor.inline === props.field) editor.inline = undefined
}

/** An entry that is refused stays, with its message. */
function accept() {
  setTimeout(() => box.value?.querySelector('[role=alert]') ?? close())
}

onMounted(() => box.value?.querySelector('input')?.select())
watch(() => doc.level, close)
</script>

<template>
  <div
    ref="box"
    class="inline floating"
    :style="{ left: `${place.x}px`, top: `${place.y}px` }"
    @focusout="close"
    @keydown.enter="accept"
  >
    <TextInput :label="field.label" :value="field.value" :take="field.take" />
  </div>
</template>

<style scoped>
.inline {
  position: absolute;
  width: 11rem;
  padding: 0.25rem 0.4rem 0.4rem;
  transform: translate(-50%, -65%);
}
</style>
