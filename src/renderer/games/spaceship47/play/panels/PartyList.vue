<script setup lang="ts">
import { Check, Heart } from '@lucide/vue'
import TokenPicture from '@renderer/canvas/TokenPicture.vue'
import { tokensOf } from '@shared/games/spaceship47/drawing/tokens'
import type { Game } from '@shared/games/spaceship47/engine/game'
import { isSpent, typeOf } from '@shared/games/spaceship47/engine/position'
import { statusesOn } from '@shared/games/spaceship47/play/standing'
import { computed } from 'vue'
import { isSecret, isWaiting } from '../pieces'
import { useTable } from '../table'
import { useTurn } from '../turn'

const props = defineProps<{ game: Game }>()
const [table, turn] = [useTable(), useTurn()]
const tokens = computed(() => tokensOf(props.game.mission.level).creatures)
const party = computed(() =>
  props.game.mission.heroes.flatMap(({ card }, hero) =>
    isSecret(props.game, hero) ? [] : { card, hero },
  ),
)
const enemies = computed(() => table.pieces.filter(({ side }) => side === 'enemy'))

function whereabouts(hero: number): string {
  const { health, section, mission } = props.game
  if (health[hero] === 0) return 'defeated'
  return isWaiting(props.game, hero) ? '' : `in ${mission.board.ids[section[hero]]}`
}

/** Where it waits, its turns left if it has extra ones, and its statuses. */
function stateOf(creature: number): string {
  const { extra, home, mission } = props.game
  const more = creature < mission.heroCount && turn.ready.includes(creature) ? extra[creature] : 0
  return [
    ...(isWaiting(props.game, creature) ? [`waiting in ${mission.board.ids[home[creature]]}`] : []),
    ...(more > 0 ? [`${more + 1} turns left`] : []),
    ...statusesOn(props.game, creature),
  ].join(', ')
}

function enemyText(enemy: number): string {
  const { name, type } = props.game.mission.creatures[enemy]
  const now = props.game.type[enemy] !== type && `now ${typeOf(props.game, enemy).type.name}`
  return [name, now, stateOf(enemy)].filter(Boolean).join(', ')
}

const isDone = (hero: number) => isSpent(props.game, hero) || turn.passed.includes(hero)
</script>

<template>
  <ul class="party" aria-label="Heroes">
    <li v-for="{ card, hero } in party" :key="hero">
      <button
        class="line"
        :aria-pressed="turn.hero === hero"
        :disabled="!turn.ready.includes(hero)"
        @click="turn.pick(hero)"
      >
        <TokenPicture v-if="tokens.get(card.name)!.portrait" :token="tokens.get(card.name)!" />
        <span class="grow clipped"
          ><strong>{{ card.name }}</strong> <span class="soft">{{ whereabouts(hero) }}</span><span
            v-if="stateOf(hero)"
            class="clipped state"
            :title="stateOf(hero)"
            >{{ stateOf(hero) }}</span
          ></span
        >
        <Check v-if="isDone(hero)" aria-label="done" />
        <span class="health"
          ><Heart aria-label="health" />{{ game.health[hero] }}/{{ card.health }}</span
        >
      </button>
    </li>
  </ul>
  <ul v-if="enemies.length > 0" class="enemies soft" aria-label="Enemies" tabindex="0">
    <li
      v-for="{ creature, label, badge, ...token } in enemies"
      :key="creature"
      class="health"
      :title="enemyText(creature)"
    >
      <TokenPicture :token="{ ...token, label: '' }" />
      <strong v-if="label" :class="{ number: token.portrait }" aria-hidden="true">{{
        label
      }}</strong>
      <span class="for-readers">{{ enemyText(creature) }} {{ whereabouts(creature) }}, health</span>
      {{ badge }}/{{ game.mission.creatures[creature].health }}
    </li>
  </ul>
</template>

<style scoped>
.party {
  --token: 1.5rem;
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(9.5rem, 1fr));
  gap: 0.3rem;
}

button.line {
  gap: 0.15rem;
  padding-inline: 0.4rem;
}

button:disabled {
  border-style: dashed;
  color: var(--text-soft);
  opacity: 1;
}

.state {
  display: block;
  font-size: var(--small);
  line-height: 1.15;
}

.enemies {
  --token: 1.3rem;
  position: relative;
  display: flex;
  flex: none;
  flex-wrap: wrap;
  gap: 0 0.5rem;
  max-height: 3.5rem;
  overflow-y: auto;
}

.health {
  display: flex;
  align-items: center;
  gap: 0.15rem;
  font-size: var(--small);
}

.number {
  margin-left: -0.35rem;
  padding: 0 0.25rem;
  z-index: 1;
  border-radius: 0.5rem;
  background: var(--map-number);
  color: var(--map-onNumber);
  line-height: 1.15;
}

.lucide {
  width: 0.9rem;
  height: 0.9rem;
}

@container window (width < 52rem) {
  .party {
    --control: 1.25rem;
    --token: 1.1rem;
    --small: 0.75rem;
    grid-template-columns: repeat(auto-fill, minmax(8.5rem, 1fr));
    gap: 0.1rem;
    font-size: var(--small);
  }

  button.line {
    padding: 0 0.25rem;
  }

  /* The choices come first. */
  .enemies {
    order: 1;
    max-height: none;
  }
}
</style>
