<script setup lang="ts">
import { Play, Trophy } from '@lucide/vue'
import { usePlay } from '@renderer/features/play/play'
import { SCALES, usePreferences, type Theme } from '@renderer/state/preferences'
import { useWindow } from '@renderer/state/window'
import ChoiceInput from '@renderer/ui/ChoiceInput.vue'
import CommandButton from '@renderer/ui/CommandButton.vue'
import NoticeArea from '@renderer/ui/NoticeArea.vue'
import { asOptions } from '@renderer/ui/options'
import StoryText from '@renderer/ui/StoryText.vue'
import { FULL_CREDIT } from '@shared/drawing/portraits/credit'
import { computed } from 'vue'
import { usePlaytest } from './playtest'

const [play, playtest, view] = [usePlay(), usePlaytest(), useWindow()]
const hasGame = computed(() => !!play.timeline)

const COLOURS: Record<Theme, string> = {
  system: 'Automatic',
  light: 'Light',
  dark: 'Dark',
  contrast: 'High contrast',
}

const preferences = usePreferences()
const sizes = asOptions(SCALES, (scale) => `${scale * 100}%`)
</script>

<template>
  <main class="screen welcome">
    <div class="page stack">
      <div class="row wrap look">
        <ChoiceInput v-model:value="preferences.theme" label="Colours" :options="COLOURS" />
        <ChoiceInput v-model:value="preferences.scale" label="Text size" :options="sizes" />
      </div>
      <header>
        <p class="soft">You are invited to playtest</p>
        <h1>{{ playtest.title }}</h1>
        <p v-if="playtest.author" class="soft">by {{ playtest.author }}</p>
      </header>
      <StoryText :text="playtest.briefing" />
      <section class="floating stack tight steps">
        <h2>What to do</h2>
        <ol>
          <li>
            <strong>Play.</strong> The page rolls the dice and plays the enemies. The Rules button
            explains the rest.
          </li>
          <li><strong>Add a note</strong> whenever something is confusing, unfair, dull or fun.</li>
          <li>
            <strong>Save the game</strong
            >{{ playtest.isCampaign ? ` on each ${playtest.levelWord}` : '' }}, won, lost or
            unfinished, and send the file back to the designer. This page sends nothing by itself.
          </li>
        </ol>
      </section>
      <div class="row wrap actions">
        <button v-if="hasGame" class="primary" @click="view.mode = 'play'">
          <Play /> Back to the game
        </button>
        <button v-else class="primary" @click="playtest.begin(playtest.suggested)">
          <Play />
          {{
            playtest.isCampaign ? `Play ${playtest.levelWord} ${playtest.suggested + 1}` : 'Play'
          }}
        </button>
        <CommandButton v-if="hasGame" command="game-save" />
        <CommandButton command="game-open" />
      </div>
      <section v-if="playtest.isCampaign" class="stack tight">
        <h2>The {{ playtest.levelWord }}s, in order</h2>
        <ol class="stack tight">
          <li v-for="(title, index) in playtest.titles" :key="index">
            <button class="line" @click="playtest.begin(index)">
              <span class="grow">{{ index + 1 }}. {{ title }}</span>
              <span v-if="playtest.won.has(index)" class="row good"><Trophy /> Won</span>
            </button>
          </li>
        </ol>
      </section>
      <p class="soft">{{ FULL_CREDIT }}</p>
    </div>
    <NoticeArea />
  </main>
</template>

<style scoped>
.welcome {
  font-size: 1rem;
}

.page {
  gap: 1.1rem;
  max-width: 44rem;
  margin: auto;
  padding: 0.8rem 1.2rem 3rem;
}

.look {
  justify-content: flex-end;
  font-size: var(--small);
}

h1 {
  font-size: 2rem;
  line-height: 1.2;
}

.steps {
  padding: 0.9rem 1.1rem;
}

.steps ol {
  display: grid;
  gap: 0.3rem;
  padding-left: 1.3rem;
  list-style: decimal;
}

.actions {
  --control: 2.6rem;
}

.actions .primary {
  padding-inline: 1.5rem;
}
</style>
