<script setup lang="ts">
import { useHost } from '@renderer/state/provided'
import ModalDialog from './ModalDialog.vue'

const { question } = useHost()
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
