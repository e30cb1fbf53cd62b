<script setup lang="ts">
import { Play } from '@lucide/vue'
import { bundledKey } from '@renderer/features/campaign/bundled'
import { useCampaignFiles } from '@renderer/features/campaign/campaign-files'
import { counted } from '@shared/base/text'
import type { Campaign } from '@shared/campaign/campaign-file'
import type { AnyLevel } from '@shared/level/ruleset'
import { rulesetOf } from '@shared/registry/rulesets'

interface Example {
  /** Its file's. */
  name: string
  campaign: Campaign
  /** By the paths that it lists. There is at least one. */
  levels: Map<string, AnyLevel>
}

defineProps<{ campaigns: Example[] }>()
const campaignFiles = useCampaignFiles()

const noun = ({ levels }: Example) => rulesetOf([...levels.values()][0]).words.level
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
</template>
