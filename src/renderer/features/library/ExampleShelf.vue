<script setup lang="ts">
// One game's bundled campaigns and levels. A click on a level opens a copy.
import { Play } from '@lucide/vue'
import LevelThumbnail from '@renderer/canvas/LevelThumbnail.vue'
import { bundledKey } from '@renderer/features/campaign/bundled'
import { useCampaignFiles } from '@renderer/features/campaign/campaign-files'
import { useFiles } from '@renderer/persistence/files'
import { plainTextOf } from '@shared/drawing/text/markdown'
import type { ExampleCampaign, Examples } from './examples'
import LevelTile from './LevelTile.vue'

defineProps<{ examples: Examples }>()
const [campaignFiles, files] = [useCampaignFiles(), useFiles()]

const firstSentence = (story?: string) => plainTextOf(story).split(/(?<=[.!?])\s/)[0]
const play = ({ name, campaign, levels }: ExampleCampaign) =>
  campaignFiles.start(campaign, { bundled: levels, key: bundledKey(name) })
</script>

<template>
  <ul class="tiles">
    <li v-for="example in examples.campaigns" :key="example.name" class="cover stack">
      <h3>{{ example.campaign.title }}</h3>
      <p class="grow">{{ firstSentence(example.campaign.briefing) }}</p>
      <button class="primary" @click="play(example)"><Play /> Play the campaign</button>
    </li>
    <li v-for="[name, level] in examples.levels" :key="name">
      <LevelTile
        :title="level.number ? `${level.number}. ${level.title}` : level.title"
        :note="firstSentence(level.briefing)"
        @click="files.start(level)"
      >
        <LevelThumbnail :level />
      </LevelTile>
    </li>
  </ul>
</template>

<style scoped>
.cover {
  --control: 2.4rem;
  grid-column: span 2;
  align-items: flex-start;
  padding: 1.1rem 1.3rem;
  border: 1px solid var(--accent);
  border-radius: calc(var(--radius) * 1.6);
  background: var(--accent-soft);
  font-size: 0.9375rem;
}

h3 {
  font-size: 1.6rem;
  line-height: 1.2;
}
</style>
