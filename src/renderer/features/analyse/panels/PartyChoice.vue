<script setup lang="ts">
import CheckList from '@renderer/ui/CheckList.vue'
import { useSettings } from '../settings'

const settings = useSettings()
</script>

<template>
  <section class="stack tight">
    <h3>Who plays</h3>
    <div class="columns" role="group" aria-label="Party">
      <CheckList
        :items="settings.heroes"
        :ticked="settings.party"
        class="wide"
        @toggle="settings.toggleHero"
      />
    </div>
  </section>
</template>
