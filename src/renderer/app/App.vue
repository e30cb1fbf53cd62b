<script setup lang="ts">
import CampaignScreen from '@renderer/features/campaign/CampaignScreen.vue'
import { useOpening, watchFiles } from '@renderer/features/library/opening'
import { useRecovery } from '@renderer/features/library/recovery'
import PrintMode from '@renderer/features/print/PrintMode.vue'
import { useFiles } from '@renderer/persistence/files'
import { useCampaign } from '@renderer/state/campaign'
import { useCommands } from '@renderer/state/commands'
import { useDocument } from '@renderer/state/document'
import { useNotices } from '@renderer/state/notices'
import { usePending } from '@renderer/state/pending'
import { usePreferences } from '@renderer/state/preferences'
import { useHost } from '@renderer/state/provided'
import { useWindow } from '@renderer/state/window'
import QuestionDialog from '@renderer/ui/QuestionDialog.vue'
import { useEventListener } from '@vueuse/core'
import { watch, watchEffect } from 'vue'
import MapWorkspace from './MapWorkspace.vue'
import MenuBar from './MenuBar.vue'
import StartScreen from './StartScreen.vue'
import TopBar from './TopBar.vue'

const APP_NAME = 'Spaceship 47 Level Editor'

const [pending, host, commands, files] = [usePending(), useHost(), useCommands(), useFiles()]
const [view, campaign, doc, notices] = [useWindow(), useCampaign(), useDocument(), useNotices()]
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
    pending.settle()
    const hasUnsavedWork = [...pending.dependentWork].some((work) => work.isUnsaved())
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
