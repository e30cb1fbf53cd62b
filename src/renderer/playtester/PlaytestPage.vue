<script setup lang="ts">
import { usePlay } from '@renderer/features/play/play'
import { useCommands } from '@renderer/state/commands'
import { useHost } from '@renderer/state/provided'
import { useWindow } from '@renderer/state/window'
import QuestionDialog from '@renderer/ui/QuestionDialog.vue'
import { useEventListener } from '@vueuse/core'
import PlayScreen from './PlayScreen.vue'
import { usePlaytest } from './playtest'
import WelcomeScreen from './WelcomeScreen.vue'

const host = useHost()
const [commands, play, playtest, view] = [useCommands(), usePlay(), usePlaytest(), useWindow()]

document.title = `${playtest.title} – Playtest`
useEventListener('keydown', commands.runFromKeys)
// A browser would leave the page for a file dropped on it.
useEventListener(['dragover', 'drop'], (event) => event.preventDefault())
host.beforeClose({ isUnsaved: () => play.isUnsaved, mayClose: play.mayDrop })
</script>

<template>
  <div class="window">
    <WelcomeScreen v-if="view.mode === 'start'" />
    <PlayScreen v-else />
    <component :is="view.dialog.is" v-if="view.dialog" @close="view.dialog = undefined" />
    <QuestionDialog />
  </div>
</template>

<style>
.window {
  overflow-y: auto;
}

/* On a phone, the panel goes below the map and its status line. */
@container window (width < 38rem) {
  .window .workspace {
    display: contents;
  }

  .window .workspace .middle {
    flex: none;
  }

  .window .workspace .stage {
    flex: none;
    height: 50vh;
  }

  .window .side-panel {
    order: 1;
    width: auto;
    border-top: 1px solid var(--line);
    border-left: 0;
  }
}

.unstarted {
  padding: 2rem;
}
</style>
