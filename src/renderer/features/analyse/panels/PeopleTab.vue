<script setup lang="ts">
// People's saved games, beside those of the bot whose figure is chosen.
import { useDocument } from '@renderer/state/document'
import CommandButton from '@renderer/ui/CommandButton.vue'
import { sum } from '@shared/base/lists'
import { amountText, capitalised, counted, formatCount } from '@shared/base/text'
import { bySize, gapText, remarksOn, resultText, type Figures } from '@shared/playtests/results'
import { notesApart, unfinishedOf } from '@shared/playtests/sorting'
import { RUNGS } from '@shared/simulation/ladder'
import { computed } from 'vue'
import { useAnalysable } from '../analysis-view'
import { usePlaytests } from '../playtests'
import { useSettings } from '../settings'
import { intervalText, partyText, rateText } from '../words'
import FigureTable from './FigureTable.vue'
import HeatList from './HeatList.vue'
import PeopleNotes from './PeopleNotes.vue'
import ProgressLine from './ProgressLine.vue'

const [doc, playtests, settings] = [useDocument(), usePlaytests(), useSettings()]
const rulesets = useAnalysable()
const headings = computed(() => [
  'People',
  settings.bot === 'practised' ? `${RUNGS.practised} bot` : 'Bot',
])
const unfinished = computed(() => unfinishedOf(playtests.games).length)

const rows = computed(() => {
  const rounds = `${capitalised(doc.ruleset.words.round)}s`
  const length = (average?: number) => average?.toFixed(1) ?? '–'
  const texts: Record<string, (figures: Figures) => string> = {
    Games: ({ games }) => formatCount(games),
    Won: rateText,
    Likely: intervalText,
    [`${rounds} in a win`]: ({ roundsToWin }) => length(roundsToWin),
    [`${rounds} in a loss`]: ({ roundsToLose }) => length(roundsToLose),
    'Defeats per game': ({ fallen, games }) => amountText(sum(fallen) / games),
  }
  return Object.entries(texts).map(([name, text]) => ({
    name,
    cells: [playtests.people, playtests.bots].map((it) => (it ? text(it) : '…')),
  }))
})

const sizes = computed(() =>
  bySize(settings.analyst, doc.level, playtests.finished, playtests.results).map(
    ({ size, people, bots }) => ({
      name: partyText(size),
      cells: [`${people.won} of ${people.games}`, bots ? rateText(bots) : '…'],
    }),
  ),
)

const lists = computed(() =>
  Object.entries({
    Games: playtests.games.filter(({ apart }) => !apart),
    'Set apart': playtests.games.filter(({ apart }) => apart),
  }).filter(([, games]) => games.length > 0),
)

const leftOut = computed(() => {
  const apart = playtests.games.filter(({ apart }) => apart).length
  return [
    ...(unfinished.value > 0 ? [`${unfinished.value} unfinished`] : []),
    ...(apart > 0 ? [`${apart} set apart`] : []),
    ...(playtests.unread.length > 0 ? [`${playtests.unread.length} not opened`] : []),
  ].join(', ')
})
const byHand = computed(() => playtests.finished.filter((it) => it.flags.includes('dice')).length)
</script>

<template>
  <section class="stack tight" data-people>
    <template v-if="playtests.finished.length > 0">
      <FigureTable title="Results" :headings :rows />
      <p v-if="playtests.bots">{{ gapText(playtests.people, playtests.bots) }}</p>
      <ProgressLine
        v-else-if="playtests.progress"
        label="The bot’s games"
        :progress="playtests.progress"
        @stop="playtests.stop"
      />
      <button v-else-if="settings.obstacles.length === 0" @click="playtests.playBots">
        Let the bot play
      </button>
    </template>
    <p v-else>
      There are no results yet. Only finished games of the level as it is now are counted.
    </p>
    <p class="soft">
      <template v-if="sizes.length > 0">The bot plays the same parties as people did. </template>
      <template v-if="byHand > 0"
        >Results were set by hand in {{ counted(byHand, 'game') }}.
      </template>
      <template v-if="leftOut">Not counted: {{ leftOut }}.</template>
    </p>
    <FigureTable title="Wins by party" :headings :rows="sizes" />
  </section>
  <section class="group stack tight">
    <h3>Notes</h3>
    <PeopleNotes :notes="playtests.notes" by-place />
  </section>
  <section v-for="[title, games] in lists" :key="title" class="group stack tight">
    <h3>{{ title }}</h3>
    <ul class="stack tight" :aria-label="title">
      <li v-for="game in games" :key="game.file" class="stack tight">
        <button class="line" title="Replay this game" @click="playtests.goTo(game, 0)">
          <span class="grow">
            <strong>{{ game.file }}</strong>
            <span class="block">{{ resultText(rulesets[game.level.ruleset], game) }}</span>
            <span class="block soft">{{ remarksOn(game).join(' ') }}</span>
          </span>
        </button>
        <details v-if="notesApart(game).length > 0">
          <summary>{{ counted(game.notes.length, 'note') }}</summary>
          <PeopleNotes :notes="notesApart(game)" />
        </details>
      </li>
    </ul>
  </section>
  <section v-if="playtests.unread.length > 0" class="group stack tight">
    <h3>Not opened</h3>
    <ul class="stack tight" aria-label="Not opened">
      <li v-for="({ message }, at) in playtests.unread" :key="at" class="typed">{{ message }}</li>
    </ul>
  </section>
  <HeatList class="group" />
  <div class="row wrap">
    <CommandButton command="import-games" label="Add games…" />
    <button @click="playtests.close">Close these games</button>
  </div>
</template>
