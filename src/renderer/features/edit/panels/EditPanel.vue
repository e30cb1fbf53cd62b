<script setup lang="ts">
import { useDocument } from '@renderer/state/document'
import { usePending } from '@renderer/state/pending'
import { TabsContent, TabsList, TabsRoot, TabsTrigger } from 'reka-ui'
import { watch } from 'vue'
import { editing } from '../editing'
import { useEditor } from '../editor'
import { usePanel } from '../panel'
import { useSelection } from '../selection'

const pending = usePending()
const [doc, editor, panel, selection] = [useDocument(), useEditor(), usePanel(), useSelection()]

// Some tools have their own things to show on the Map tab.
watch(
  () => editor.toolId,
  (id) => {
    const shows = editing().tools[id]?.shows
    if (shows) panel.show('map')
    if (shows === 'overview') selection.clear()
  },
)
</script>

<template>
  <TabsRoot v-model="panel.tab" as="aside" aria-label="Level">
    <TabsList class="panel-tabs" @pointerdown="pending.settle">
      <TabsTrigger v-for="({ label }, tab) in editing().tabs" :key="tab" :value="tab" class="quiet">
        {{ label }}
      </TabsTrigger>
    </TabsList>
    <TabsContent
      v-for="({ body }, tab) in editing().tabs"
      :key="tab"
      :value="tab"
      class="panel-body"
      :tabindex="-1"
    >
      <component :is="body" :key="doc.opened" />
    </TabsContent>
  </TabsRoot>
</template>

<style scoped>
.panel-body {
  outline: none;
}
</style>
