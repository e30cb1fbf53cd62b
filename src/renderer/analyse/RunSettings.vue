<script setup lang="ts">
import { toggled } from '@shared/level/edits'
import { BOT_NAMES, BOT_TEXT, type BotName } from '@shared/rulesets/spaceship47/bots/bots'
import { capitalised, formatCount } from '@shared/text'
import { asOptions } from '../edit/fields/binding'
import CheckInput from '../edit/fields/CheckInput.vue'
import ChoiceInput from '../edit/fields/ChoiceInput.vue'
import { useDocument } from '../shell/document'
import { GAME_COUNTS, useSettings } from './settings'

const [doc, settings] = [useDocument(), useSettings()]
const BOTS = asOptions(
  BOT_NAMES.filter((bot) => bot !== 'expert'),
  capitalised,
)
const COUNTS = asOptions(GAME_COUNTS.map(String), (count) => formatCount(Number(count)))
</script>

<template>
  <section class="stack tight">
    <h3>What to analyse</h3>
    <div class="columns">
      <ChoiceInput
        label="Bot"
        :value="settings.bot"
        :options="BOTS"
        @choose="settings.bot = $event as BotName"
      />
      <ChoiceInput
        label="Games"
        :value="String(settings.games)"
        :options="COUNTS"
        @choose="settings.games = Number($event)"
      />
    </div>
    <p class="soft">{{ BOT_TEXT[settings.bot] }}</p>
    <div class="columns" role="group" aria-label="Party">
      <CheckInput
        v-for="({ name }, index) in doc.level.heroes"
        :key="index"
        class="wide"
        :label="name"
        :value="settings.party.includes(name)"
        @choose="settings.benched = toggled(settings.benched, name)"
      />
    </div>
  </section>
</template>
