<script setup lang="ts">
import { useNotices } from '@renderer/state/notices'
import { usePending } from '@renderer/state/pending'
import { useHost } from '@renderer/state/provided'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import NumberInput from '@renderer/ui/NumberInput.vue'
import { SQUARE_RANGE, USUAL_SQUARE } from '@shared/import/universal-vtt'
import { nextTick, ref, useTemplateRef } from 'vue'
import { importMap } from './map-import'

const emit = defineEmits<{ close: [] }>()
const [host, notices] = [useHost(), useNotices()]
const square = ref(USUAL_SQUARE)
const field = useTemplateRef('field')

async function choose() {
  usePending().settle()
  await nextTick()
  const wrong = field.value?.$el.querySelector('[aria-invalid=true]')
  if (wrong) return wrong.focus()
  emit('close')
  const file = await host.open('map')
  if (file) await importMap(file, square.value)
}
</script>

<template>
  <ModalDialog title="Import a map" @close="emit('close')">
    <p>
      Start a new level from a map’s picture, walls, doors and windows. Export it from Dungeondraft,
      or another map maker, as Universal VTT.
    </p>
    <NumberInput
      ref="field"
      label="Size of a grid square, in mm"
      :value="square"
      :range="SQUARE_RANGE"
      :take="(size) => (square = size!)"
      decimal
    />
    <p class="soft">A space is 25.4 mm across. If the map’s rooms are small, try 40 or 50.</p>
    <div class="row">
      <button class="primary" @click="choose().catch(notices.report)">Choose the File…</button>
      <button @click="emit('close')">Cancel</button>
    </div>
  </ModalDialog>
</template>
