<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { watch, watchEffect } from 'vue'
import { useCampaign } from '../campaign/campaign'
import CampaignScreen from '../campaign/CampaignScreen.vue'
import { host } from '../host/host'
import { useOpening } from '../library/opening'
import PrintMode from '../print/PrintMode.vue'
import { useRecovery } from '../safety/recovery'
import { watchFiles } from '../safety/watch-files'
import { useCommands } from './commands'
import { useDocument } from './document'
import { useFiles } from './files'
import MapWorkspace from './MapWorkspace.vue'
import MenuBar from './MenuBar.vue'
import { useNotices } from './notices'
import { usePreferences } from './preferences'
import QuestionDialog from './QuestionDialog.vue'
import StartScreen from './StartScreen.vue'
import TopBar from './TopBar.vue'
import { dependentWork, settle } from './unfinished'
import { useWindow } from './window'

const APP_NAME = 'Spaceship 47 Level Editor'

const [commands, files, view] = [useCommands(), useFiles(), useWindow()]
const [campaign, doc, notices] = [useCampaign(), useDocument(), useNotices()]
usePreferences()
watchFiles()

useEventListener('keydown', commands.runFromKeys)
// A browser would leave the page for a file dropped on it.
useEventListener(['dragover', 'drop'], (event) => event.preventDefault())
host.onArrivals(useOpening().receive)
host.onCommand(commands.runFromMenu)
host.beforeClose({
  mayClose: useRecovery().mayClose,
  isUnsaved() {
    settle()
    const hasUnsavedWork = [...dependentWork].some((work) => work.isUnsaved())
    return files.isUnsaved || campaign.isUnsaved || hasUnsavedWork
  },
})

watch(
  () => JSON.stringify(commands.menus),
  (menus) => host.setMenus(JSON.parse(menus)),
  { immediate: true },
)

// A refusal means nothing once the level or the mode has changed, nor news of pages away from Print.
watch(
  [() => view.mode, () => doc.level, () => doc.opened],
  ([mode], [before]) => {
    const hasLeftPrint = before === 'print' && mode !== 'print'
    if (notices.passing?.tone === 'refusal' || hasLeftPrint) notices.dismiss(notices.passing)
  },
  { flush: 'sync' },
)

watchEffect(() => {
  const shown = view.mode !== 'start' ? files : campaign.isOpen ? campaign : undefined
  document.title = (shown ? `${shown.isUnsaved ? '• ' : ''}${shown.title} – ` : '') + APP_NAME
})
watch(
  () => files.isUnsaved || campaign.isUnsaved,
  (isUnsaved) => host.showEdited(isUnsaved),
)
</script>

<template>
  <div :key="view.redraws" class="window">
    <MenuBar v-if="!host.hasNativeMenus" />
    <CampaignScreen v-if="view.mode === 'start' && campaign.isOpen" />
    <StartScreen v-else-if="view.mode === 'start'" />
    <template v-else>
      <TopBar />
      <PrintMode v-if="view.mode === 'print'" />
      <MapWorkspace v-else />
    </template>
    <component
      :is="view.dialog.is"
      v-if="view.dialog"
      v-bind="view.dialog.props"
      @close="view.dialog = undefined"
    />
    <QuestionDialog />
  </div>
</template>
