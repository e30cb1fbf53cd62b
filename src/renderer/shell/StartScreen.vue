<script setup lang="ts">
import type { ChosenFile } from '@shared/host'
import { readLevel } from '@shared/level/level-file'
import type { Level } from '@shared/rulesets/spaceship47/schema'
import { onMounted, shallowRef } from 'vue'
import { host } from '../host/host'
import { bundledLevels } from './bundled'
import CommandButton from './CommandButton.vue'
import { useFiles } from './files'
import LevelTile from './LevelTile.vue'
import logo from './logo.svg'
import NoticeArea from './NoticeArea.vue'

const files = useFiles()
const bundled = bundledLevels()
const recent = shallowRef<(ChosenFile & { level: Level })[]>([])

onMounted(async () => {
  for (const file of await host.recent()) {
    // One that can no longer be read is left out. Opening it by name says why.
    const level = await host
      .read(file.handle)
      .then(({ bytes }) => readLevel(bytes, file.name).level)
      .catch(() => undefined)
    if (level) recent.value = [...recent.value, { ...file, level }]
  }
})

const reopen = async (handle: string) => files.adopt(await host.read(handle))
</script>

<template>
  <main class="start">
    <div class="page">
      <header class="row">
        <img :src="logo" alt="" />
        <div>
          <h1>Spaceship 47 Level Editor</h1>
          <p class="soft">Draw a level, play it, and print it for the table.</p>
        </div>
      </header>
      <div class="row wrap actions">
        <CommandButton command="new" class="primary" />
        <CommandButton command="open" />
      </div>
      <section v-if="recent.length > 0" class="stack">
        <h2>Your recent levels</h2>
        <ul class="tiles">
          <li v-for="{ handle, name, level } in recent" :key="handle">
            <LevelTile :level="level" :file="name" @click="reopen(handle)" />
          </li>
        </ul>
      </section>
      <section class="stack">
        <h2>Examples</h2>
        <ul class="tiles">
          <li v-for="level in bundled" :key="level.title">
            <LevelTile :level="level" @click="files.start(level)" />
          </li>
        </ul>
      </section>
      <p class="soft">Spaceship 47 is a board game by Paul Baalham. This is an unofficial tool.</p>
    </div>
    <NoticeArea />
  </main>
</template>

<style scoped>
.start {
  flex: 1;
  overflow-y: auto;
  background: var(--surface-sunk);
}

.page {
  display: grid;
  gap: 1.8rem;
  max-width: 66rem;
  margin: auto;
  padding: 3rem 2rem;
}

header {
  gap: 1rem;
}

header img {
  width: 3.6rem;
}

h1 {
  font-size: 1.6rem;
}

header .soft {
  font-size: 1rem;
}

.actions {
  --control: 2.6rem;
  font-size: 1rem;
}

.actions button {
  padding-inline: 1.1rem;
}

.tiles {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(14rem, 1fr));
  gap: 1rem;
}
</style>
