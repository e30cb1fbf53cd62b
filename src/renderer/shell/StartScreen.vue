<script setup lang="ts">
import { ListOrdered, Play } from '@lucide/vue'
import type { ChosenFile } from '@shared/host'
import { readLevelOrCampaign, type Campaign } from '@shared/level/campaign-file'
import type { Level } from '@shared/rulesets/spaceship47/schema'
import { counted } from '@shared/text'
import { onMounted, shallowRef } from 'vue'
import { useCampaignFiles } from '../campaign/campaign-files'
import { host } from '../host/host'
import { bundled } from './bundled'
import CommandButton from './CommandButton.vue'
import { useFiles } from './files'
import LevelTile from './LevelTile.vue'
import logo from './logo.svg'
import NoticeArea from './NoticeArea.vue'

const [campaignFiles, files] = [useCampaignFiles(), useFiles()]
const examples = bundled()
const recent = shallowRef<(ChosenFile & { level: Level })[]>([])
const campaigns = shallowRef<(ChosenFile & { campaign: Campaign })[]>([])

onMounted(async () => {
  for (const file of await host.recent()) {
    // One that can no longer be read is left out. Opening it by name says why.
    const read = await host
      .read(file.handle)
      .then(({ bytes }) => readLevelOrCampaign(bytes, file.name))
      .catch(() => undefined)
    if (!read) continue
    if ('level' in read) recent.value = [...recent.value, { ...file, ...read }]
    else campaigns.value = [...campaigns.value, { ...file, ...read }]
  }
})

const reopen = async (handle: string) => campaignFiles.adopt(await host.read(handle))
const openExample = (name: string, campaign: Campaign) =>
  campaignFiles.start(campaign, { bundled: examples.levels, key: `bundled/${name}` })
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
        <CommandButton command="new-campaign" />
        <CommandButton command="open" />
      </div>
      <section v-if="campaigns.length > 0" class="stack">
        <h2>Your recent campaigns</h2>
        <ul class="tiles">
          <li v-for="{ handle, name, campaign } in campaigns" :key="handle">
            <button class="line" @click="reopen(handle)">
              <ListOrdered />
              <span class="caption">
                <strong class="clipped">{{ campaign.title || 'Untitled campaign' }}</strong>
                <span class="soft clipped">{{ name }}</span>
              </span>
            </button>
          </li>
        </ul>
      </section>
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
        <div v-for="[name, campaign] in examples.campaigns" :key="name" class="row wrap">
          <p class="grow">
            <strong>{{ campaign.title }}</strong> is a campaign of
            {{ counted(campaign.levels.length, 'level') }}. Play it through, or open a copy of any
            level.
          </p>
          <button @click="openExample(name, campaign)"><Play /> Play the campaign</button>
        </div>
        <ul class="tiles">
          <li v-for="[name, level] in examples.levels" :key="name">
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

.caption {
  display: grid;
  padding: 0.3rem;
}

.tiles {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(14rem, 1fr));
  gap: 1rem;
}
</style>
