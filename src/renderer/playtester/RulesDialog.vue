<script setup lang="ts">
import { playParts } from '@renderer/features/play/part'
import { useDocument } from '@renderer/state/document'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import StoryText from '@renderer/ui/StoryText.vue'
import { storyTopics } from '@shared/print/story'
import { TabsContent, TabsList, TabsRoot, TabsTrigger } from 'reka-ui'
import TopicText from './TopicText.vue'

const emit = defineEmits<{ close: [] }>()
const references = playParts().playPart.references()
const { rules } = storyTopics(useDocument().level)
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
        <StoryText :text="introduction" class="introduction" />
        <TopicText v-if="index === 0" :topic="rules" />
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
}
</style>
