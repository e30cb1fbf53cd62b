<script setup lang="ts">
import { Play } from '@lucide/vue'
import LevelThumbnail from '@renderer/canvas/LevelThumbnail.vue'
import { bundledKey } from '@renderer/features/campaign/bundled'
import { useCampaignFiles } from '@renderer/features/campaign/campaign-files'
import { useFiles } from '@renderer/persistence/files'
import { useRulesets } from '@renderer/state/provided'
import { plainTextOf } from '@shared/drawing/text/markdown'
import { clipped, counted } from '@shared/base/text'
import type { Campaign } from '@shared/campaign/campaign-file'
import type { AnyLevel } from '@shared/level/ruleset'
import LevelTile from './LevelTile.vue'

interface Example {
  /** Its file's. */
  name: string
  campaign: Campaign
  /** By the paths that it lists. There is at least one. */
  levels: Map<string, AnyLevel>
}

/** The levels are by file name. A click opens a copy. */
defineProps<{ campaigns: Example[]; levels: [string, AnyLevel][] }>()
const [campaignFiles, files] = [useCampaignFiles(), useFiles()]

const noun = ({ levels }: Example) => useRulesets()[[...levels.values()][0].ruleset].words.level
const play = ({ name, campaign, levels }: Example) =>
  campaignFiles.start(campaign, { bundled: levels, key: bundledKey(name) })
</script>

<template>
  <div v-for="example in campaigns" :key="example.name" class="row wrap">
    <p class="grow">
      <strong>{{ example.campaign.title }}</strong> is a campaign of
      {{ counted(example.campaign.levels.length, noun(example)) }}. Play it through, or open a copy
      of any {{ noun(example) }}.
    </p>
    <button @click="play(example)"><Play /> Play the campaign</button>
  </div>
  <ul class="tiles">
    <li v-for="[name, level] in levels" :key="name">
      <LevelTile
        :title="level.title"
        :note="clipped(plainTextOf(level.briefing), 80)"
        @click="files.start(level)"
      >
        <LevelThumbnail :level />
      </LevelTile>
    </li>
  </ul>
</template>
