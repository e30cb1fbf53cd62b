<script setup lang="ts">
import type { Game } from '@shared/games/spaceship47/engine/game'
import { effectsText } from '@shared/games/spaceship47/model/effect-kinds'
import { eventName, wordingOf } from '@shared/games/spaceship47/model/words'
import { partsOf } from '@shared/games/spaceship47/play/inspection'
import { useGame } from '../game'
import { useKnown } from '../known'
import ConditionParts from './ConditionParts.vue'

const props = defineProps<{ game: Game }>()
const [known, play] = [useKnown(), useGame()]

function stateOf(event: number): string {
  const { repeat } = props.game.mission.level.events[event]
  const rounds = (play.timeline?.past ?? []).flatMap(({ events, game }, step, past) => {
    let round = past[step - 1]?.game.round ?? game.round
    return events.flatMap((it) => {
      if (it.kind === 'round') round = it.round
      return it.kind === 'event' && it.event === event ? round : []
    })
  })
  if (rounds.length > 0) return `${repeat ? 'last fired' : 'fired'} in round ${rounds.at(-1)}`
  return repeat
    ? 'tested at the end of each round'
    : props.game.fired[event]
      ? 'skipped'
      : 'waiting'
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
        <ConditionParts :parts="partsOf(game, event.when)" />
        <p class="soft clipped">Then {{ effectsText(event.then) }}</p>
      </template>
    </li>
    <li v-if="game.mission.level.events.length === 0" class="soft">This level has no events.</li>
  </ul>
</template>
