<script setup lang="ts">
import { counted } from '@shared/base/text'
import type { Game } from '@shared/games/spaceship47/engine/game'
import { effectsText } from '@shared/games/spaceship47/model/effect-kinds'
import { eventName, wordingOf } from '@shared/games/spaceship47/model/words'
import { partsOf } from '@shared/games/spaceship47/play/inspection'
import { countdownText } from '@shared/games/spaceship47/play/standing'
import { useGame } from '../game'
import { useKnown } from '../known'
import ConditionParts from './ConditionParts.vue'

const props = defineProps<{ game: Game }>()
const [known, play] = [useKnown(), useGame()]

function stateOf(event: number): string {
  const { repeat, every = 1 } = props.game.mission.level.events[event]
  const rounds = (play.timeline?.past ?? []).flatMap(({ events, game }, step, past) => {
    let round = past[step - 1]?.game.round ?? game.round
    return events.flatMap((it) => {
      if (it.kind === 'round') round = it.round
      return it.kind === 'event' && it.event === event ? round : []
    })
  })
  if (rounds.length > 0) return `${repeat ? 'last fired' : 'fired'} in round ${rounds.at(-1)}`
  if (repeat) return `tested at the end of ${every > 1 ? `every ${every} rounds` : 'each round'}`
  const countdown = countdownText(props.game, event)
  if (countdown) return `set off, and fires ${countdown}`
  return props.game.fired[event] ? 'skipped' : 'waiting'
}
</script>

<template>
  <ul class="stack" aria-label="Events">
    <template v-for="({ name, limit }, index) in game.mission.level.trackers" :key="name">
      <li v-if="!known.hasTracker(index)">
        <strong>{{ name }}: {{ game.trackers[index] }}{{ limit ? ` of ${limit}` : '' }}</strong>
        <span class="soft">· hidden from the players</span>
      </li>
    </template>
    <li v-for="(event, index) in game.mission.level.events" :key="index">
      <strong>{{ eventName(event, index) }}</strong>
      <span class="soft">· {{ stateOf(index) }}</span>
      <template v-if="event.repeat || !game.fired[index]">
        <p v-if="event.wording">{{ wordingOf(event) }}</p>
        <ConditionParts v-if="game.due[index] === 0" :parts="partsOf(game, event.when)" />
        <p class="soft clipped">
          Then{{
            event.delay && !game.due[index] ? `, after ${counted(event.delay, 'round')},` : ''
          }}
          {{ effectsText(event.then) }}
        </p>
      </template>
    </li>
    <li v-if="game.mission.level.events.length === 0" class="soft">This level has no events.</li>
  </ul>
</template>
