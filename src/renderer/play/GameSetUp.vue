<script setup lang="ts">
import { CircleAlert, Play } from '@lucide/vue'
import { toggled } from '@shared/level/edits'
import { objectiveText, trackerText } from '@shared/rulesets/spaceship47/words'
import CheckInput from '../edit/fields/CheckInput.vue'
import NumberInput from '../edit/fields/NumberInput.vue'
import { useKnown } from './known'
import { SEEDS, usePlay } from './play'
import { useSurroundings } from './surroundings'

const [known, play, { Progress, tools }] = [useKnown(), usePlay(), useSurroundings()]
</script>

<template>
  <div class="panel-body stack">
    <Progress />
    <h2>Briefing</h2>
    <p v-if="known.level.briefing" class="briefing">{{ known.level.briefing }}</p>
    <ul class="points">
      <li v-for="(objective, index) in known.level.objectives" :key="index">
        {{ objectiveText(objective) }}.
      </li>
      <li v-for="tracker in known.level.trackers" :key="tracker.name">
        {{ tracker.name }}: {{ trackerText(tracker) }}
      </li>
      <li v-if="known.level.objectives.length === 0">
        There is no objective, so the game cannot be won.
      </li>
    </ul>
    <div class="group stack tight" role="group" aria-label="Party">
      <h2>Party</h2>
      <CheckInput
        v-for="({ name, species = '', profession = '' }, index) in known.level.heroes"
        :key="index"
        :label="[name, `${species} ${profession}`.trim()].filter(Boolean).join(', ')"
        :value="play.party.includes(name)"
        @choose="play.benched = toggled(play.benched, name)"
      />
    </div>
    <div v-if="tools" class="group stack tight">
      <NumberInput
        label="Seed"
        :value="play.seed"
        :range="SEEDS"
        :take="(seed) => (play.seed = seed!)"
      />
      <p class="soft">The same seed and the same choices give the same dice.</p>
      <CheckInput
        label="I will roll real dice and enter the results"
        :value="play.usesRealDice"
        @choose="play.usesRealDice = $event"
      />
    </div>
    <div v-if="tools && play.obstacles.length > 0" class="group stack tight">
      <h3>Mend these before playing</h3>
      <button
        v-for="({ message, path }, index) in play.obstacles.slice(0, 8)"
        :key="index"
        class="line"
        @click="tools.showCulprit(path)"
      >
        <CircleAlert class="danger" /><span class="grow">{{ message }}</span>
      </button>
    </div>
    <p v-else-if="play.obstacles.length > 0" class="row" role="alert">
      <CircleAlert class="danger" /> {{ play.obstacles[0].message }}
    </p>
    <button v-else class="primary start" @click="play.start"><Play /> Start the game</button>
  </div>
</template>

<style scoped>
.briefing {
  white-space: pre-line;
}

.points {
  padding-left: 1.1rem;
  list-style: disc;
}

.start {
  min-height: 2.5rem;
}
</style>
