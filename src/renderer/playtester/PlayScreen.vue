<script setup lang="ts">
import MapCanvas from '../canvas/MapCanvas.vue'
import ZoomControls from '../canvas/ZoomControls.vue'
import { playMode } from '../play/play-mode'
import CommandButton from '../shell/CommandButton.vue'
import NoticeArea from '../shell/NoticeArea.vue'
import { usePlaytest } from './playtest'

const playtest = usePlaytest()
const mode = playMode()
</script>

<template>
  <header class="row wrap bar">
    <CommandButton command="welcome" icon-only tip="Welcome page, colours and text size" />
    <h1 class="clipped">{{ playtest.titles[playtest.current] }}</h1>
    <CommandButton command="undo" icon-only />
    <CommandButton command="redo" icon-only />
    <CommandButton command="play-new" class="quiet" />
    <CommandButton command="rules" class="quiet" />
    <CommandButton command="note" />
    <CommandButton command="game-save" />
  </header>
  <main>
    <div class="middle">
      <div class="stage">
        <MapCanvas :surface="mode.surface" />
        <component :is="mode.layer" />
        <ZoomControls />
        <NoticeArea />
      </div>
      <component :is="mode.dock" v-if="mode.dock" />
    </div>
    <component :is="mode.panel" class="side-panel" />
  </main>
  <footer class="soft clipped" data-hint>{{ mode.surface.hint() }}</footer>
</template>

<style scoped>
.bar {
  padding: 0.4rem 0.9rem;
  border-bottom: 1px solid var(--line);
}

h1 {
  flex: 1 1 6rem;
}

main {
  display: flex;
  flex: 1;
  min-height: 0;
}

.middle {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
}

.stage {
  position: relative;
  flex: 1;
  overflow: hidden;
}

.side-panel {
  position: relative;
  display: flex;
  flex: none;
  flex-direction: column;
  width: min(23rem, 46vw);
  overflow: hidden auto;
  border-left: 1px solid var(--line);
}

footer {
  flex: none;
  padding: 0.3rem 0.9rem;
  border-top: 1px solid var(--line);
}

@container window (width < 38rem) {
  main {
    display: block;
    flex: none;
  }

  .stage {
    flex: none;
    height: 50vh;
  }

  .side-panel {
    width: auto;
    border-top: 1px solid var(--line);
    border-left: 0;
  }
}
</style>
