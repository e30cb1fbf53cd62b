<script setup lang="ts">
import { Heart, Rocket } from '@lucide/vue'
import TokenPicture from '@renderer/canvas/TokenPicture.vue'
import { tokensOf } from '@shared/games/escape/drawing/map'
import type { Game, HeroState } from '@shared/games/escape/engine/game'
import { LIVES, woundText } from '@shared/games/escape/model/numbers'
import { ITEM_KINDS } from '@shared/games/escape/model/schema'
import ItemSign from './ItemSign.vue'

defineProps<{ game: Game }>()

function carriedBy({ blaster, sabre, detonators, medpacs }: HeroState) {
  const counts = { blaster: +blaster, sabre: +sabre, detonator: detonators, medpac: medpacs }
  return ITEM_KINDS.map((kind) => ({ kind, count: counts[kind] })).filter(({ count }) => count > 0)
}
</script>

<template>
  <ul class="heroes" aria-label="Heroes">
    <li
      v-for="(hero, index) in game.heroes"
      :key="index"
      class="row boxed"
      :aria-current="index === game.hero && game.outcome === 'playing'"
    >
      <TokenPicture :token="tokensOf(game.station.level).get(game.station.heroes[index])!" />
      <strong class="clipped grow">{{ game.station.heroes[index] }}</strong>
      <span v-for="{ kind, count } in carriedBy(hero)" :key="kind" class="row carried">
        <ItemSign :kind /><template v-if="count > 1">×{{ count }}</template>
      </span>
      <span v-if="hero.aboard" class="row good soft state"><Rocket /> Aboard</span>
      <span v-else class="soft state">{{ woundText(hero.wounds, LIVES.hero) }}</span>
      <span class="row hearts" aria-hidden="true">
        <Heart
          v-for="life in LIVES.hero"
          :key="life"
          :class="{ whole: life <= LIVES.hero - hero.wounds }"
        />
      </span>
    </li>
  </ul>
</template>

<style scoped>
.heroes {
  display: grid;
  flex: none;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.15rem;
}

li {
  --token: 1.5rem;
  gap: 0.25rem;
  min-height: 1.9rem;
  padding: 0 0.5rem;
}

li[aria-current='true'] {
  border-color: var(--accent);
  background: var(--accent-soft);
  box-shadow: inset 0.2rem 0 var(--accent);
}

.carried,
.hearts,
.state {
  flex: none;
  gap: 0.05rem;
}

.hearts {
  color: var(--line-strong);
}

.whole {
  color: var(--danger);
  fill: currentColor;
}
</style>
