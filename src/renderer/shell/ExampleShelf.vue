<script setup lang="ts">
import type { AnyLevel } from '@shared/rulesets/ruleset'
import { clipped } from '@shared/text'
import { useFiles } from './files'
import LevelThumbnail from './LevelThumbnail.vue'
import LevelTile from './LevelTile.vue'

/** By file name. A click opens a copy. */
defineProps<{ levels: [string, AnyLevel][] }>()
const files = useFiles()
</script>

<template>
  <ul class="tiles">
    <li v-for="[name, level] in levels" :key="name">
      <LevelTile
        :title="level.title"
        :note="clipped(level.briefing ?? '', 80)"
        @click="files.start(level)"
      >
        <LevelThumbnail :level="level" />
      </LevelTile>
    </li>
  </ul>
</template>
