<script setup lang="ts">
import { playParts } from '@renderer/features/play/part'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import { TabsContent, TabsList, TabsRoot, TabsTrigger } from 'reka-ui'
import TopicText from './TopicText.vue'

const emit = defineEmits<{ close: [] }>()
const references = playParts().playPart.references()
</script>

<template>
  <ModalDialog title="How to play" class="rules" width="44rem" @close="emit('close')">
    <TabsRoot :default-value="0" class="stack tabs">
      <TabsList class="row">
        <TabsTrigger v-for="({ title }, index) in references" :key="index" :value="index">{{
          title
        }}</TabsTrigger>
      </TabsList>
      <TabsContent
        v-for="({ introduction, topics }, index) in references"
        :key="index"
        :value="index"
        class="page"
      >
        <p class="introduction">{{ introduction }}</p>
        <TopicText v-for="topic in topics" :key="topic.heading" :topic />
      </TabsContent>
    </TabsRoot>
    <button class="close" @click="emit('close')">Close</button>
  </ModalDialog>
</template>

<style scoped>
.rules {
  height: 90vh;
}

.tabs,
.page {
  flex: 1;
  min-height: 0;
}

.page {
  overflow-y: auto;
}

.introduction {
  margin-bottom: 0.9rem;
  white-space: pre-line;
}
</style>
