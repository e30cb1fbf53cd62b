<script setup lang="ts">
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import { FULL_CREDIT } from '@shared/drawing/portraits/credit'
import { productName, version } from '../../../package.json'
import logo from './logo.svg'

const emit = defineEmits<{ close: [] }>()

const PARTS = [
  ['Noto Sans, Oxanium and Vazirmatn', 'SIL Open Font License'],
  ['DejaVu Sans', 'Bitstream Vera licence'],
  ['Lucide icons', 'ISC licence'],
  ['resvg and ExifReader', 'Mozilla Public License 2.0'],
  ['Photon', 'Apache License 2.0'],
  ['Electron, Vue, Konva and PDFKit', 'MIT licence'],
]
</script>

<template>
  <ModalDialog :title="`About ${productName}`" @close="emit('close')">
    <div class="row top">
      <img :src="logo" alt="" />
      <p>
        <strong>Version {{ version }}</strong>
        <br />Draw a level, play it, and print it for the table.
      </p>
    </div>
    <p>
      Spaceship 47 is a board game by Paul Baalham, who writes about it at spaceship47.com. This is
      an unofficial tool.
    </p>
    <h3 class="group">Licences</h3>
    <p>The editor is free, under the MIT licence, which does not cover the game. It includes:</p>
    <dl class="soft">
      <template v-for="[part, licence] in PARTS" :key="part">
        <dt>{{ part }}</dt>
        <dd>{{ licence }}</dd>
      </template>
    </dl>
    <p class="soft">{{ FULL_CREDIT }}</p>
    <p class="soft">The licences of all its parts come with it, in files named licences.txt.</p>
    <div class="row"><button class="primary" @click="emit('close')">Close</button></div>
  </ModalDialog>
</template>

<style scoped>
.top {
  gap: 1rem;
}

img {
  width: 3.6rem;
}

dl {
  display: grid;
  grid-template-columns: auto auto;
  gap: 0.15rem 1rem;
}
</style>
