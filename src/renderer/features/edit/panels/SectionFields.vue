<script setup lang="ts">
// What the form of a section has in every game, around the game's own fields.
import type { Path } from '@shared/format/path'
import { canBeFurnished, changeSectionName } from '../rooms/room-commands'
import SectionRoom from '../rooms/SectionRoom.vue'
import NameField from '../fields/NameField.vue'
import PlaceFields from '../fields/PlaceFields.vue'
import TextField from '../fields/TextField.vue'

defineProps<{ path: Path }>()
</script>

<template>
  <div class="columns">
    <NameField :path label="Letter" />
    <TextField
      :path="[...path, 'name']"
      label="Name"
      class="wide"
      data-main-field
      placeholder="None"
      :set="(text) => changeSectionName(path[2] as number, text)"
    />
  </div>
  <SectionRoom v-if="canBeFurnished()" :path />
  <slot />
  <div class="group stack">
    <PlaceFields :path />
  </div>
  <TextField :path="[...path, 'note']" label="Note" :lines="2" />
</template>
