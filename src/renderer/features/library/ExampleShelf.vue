<script setup lang="ts">
import LevelThumbnail from '@renderer/canvas/LevelThumbnail.vue'
import { useFiles } from '@renderer/persistence/files'
import { clipped } from '@shared/base/text'
import type { AnyLevel } from '@shared/level/ruleset'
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
