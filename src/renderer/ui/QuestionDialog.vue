<script setup lang="ts">
import { openQuestion as question } from '@renderer/host/browser'
import ModalDialog from './ModalDialog.vue'
</script>

<template>
  <ModalDialog
    v-if="question"
    :title="question.message"
    @close="question.answer(question.buttons.length - 1)"
  >
    <p>{{ question.detail }}</p>
    <div class="row wrap">
      <button
        v-for="(label, index) in question.buttons"
        :key="label"
        :class="{ primary: index === 0 }"
        @click="question.answer(index)"
      >
        {{ label }}
      </button>
    </div>
  </ModalDialog>
</template>
