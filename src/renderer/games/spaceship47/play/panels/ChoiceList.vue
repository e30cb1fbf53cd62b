<script setup lang="ts">
import { ChevronDown, ChevronRight, Sparkles, TriangleAlert } from '@lucide/vue'
import { percent } from '@shared/base/text'
import type { Game } from '@shared/games/spaceship47/engine/game'
import { powerText, weaponText } from '@shared/games/spaceship47/model/words'
import { goesWith, type Held } from '@shared/games/spaceship47/play/hand'
import { isPurposeful, type Hit, type Offer } from '@shared/games/spaceship47/play/offers'
import { hindranceText } from '@shared/games/spaceship47/play/standing'
import { computed } from 'vue'
import { useKnown } from '../known'
import { useTurn } from '../turn'

const props = defineProps<{ game: Game; hero: number }>()
const [known, turn] = [useKnown(), useTurn()]
const hindrance = computed(() => hindranceText(props.game, props.hero))

const sentence = computed(() => {
  const { kind, slot } = turn.held!
  const { heroes, houseRules } = props.game.mission
  const { weapons, powers } = heroes[props.hero]
  const asKnown = <Card extends { name: string }>(cards: Card[], card: Card) =>
    cards.find(({ name }) => name === card.name) ?? card
  if (kind === 'weapon')
    return weaponText(asKnown(known.open.weapons, weapons[slot]), houseRules.criticalDie)
  return kind === 'power' ? powerText(asKnown(known.open.powers!, powers[slot].card)) : undefined
})

/** The powers that would do some good now stand out, since none is put in hand unasked. */
const isWorthTaking = (held: Held) =>
  held.kind === 'power' && held !== turn.held && turn.promising.some((it) => goesWith(it, held))

/** Only where statuses make it other than the weapon's own. */
function damageText({ damage, critical, odds }: Hit): string {
  const arm = props.game.mission.heroes[props.hero].arms[turn.held!.slot]
  const hasCritical = !!odds?.critical
  if (damage === arm.damage && (!hasCritical || critical === arm.critical)) return ''
  return `takes ${damage}${hasCritical ? ` (critical ${critical})` : ''}`
}

function hitText(hit: Hit): string {
  const { name } = props.game.mission.creatures[hit.creature]
  const [chance, damage] = [hit.odds ? ` ${percent(hit.odds.success)}` : '', damageText(hit)]
  return `${name}${hit.isFriend ? ' (friend)' : ''}${chance}${damage && `, who ${damage}`}`
}

function detail(offer: Offer): string {
  const { choice, hits, odds, target } = offer
  const critical = odds?.critical && `critical ${percent(odds.critical)}`
  const health = target !== undefined && `${props.game.health[target]} health`
  const parts = (...all: unknown[]) => all.filter(Boolean).join(', ')
  switch (choice.do) {
    case 'move':
      return odds ? 'Physique roll' : ''
    case 'task':
      return 'Task'
    case 'clear':
      return ''
    case 'power':
      return isPurposeful(offer)
        ? parts(target !== choice.hero && health, critical)
        : 'Does nothing'
    case 'attack':
      if (!health) return `Hits ${hits.map(hitText).join(', ') || 'no one'}`
      return parts(
        hits[0].isFriend && 'Friend',
        health,
        damageText(hits[0]),
        !hits[0].isFriend && critical,
      )
  }
}

/** What is legal but seldom meant comes last, under a heading that unfolds. */
const rows = computed(() => [
  ...turn.offers.filter(isPurposeful),
  ...(turn.pointless.length > 0 ? (['fold'] as const) : []),
  ...(turn.showsPointless ? turn.pointless : []),
])

function keyOf(offer: Offer) {
  const number = turn.offers.indexOf(offer) + 1
  return number <= 9 ? number : ''
}

const foldText = computed(() => {
  const { pointless, held } = turn
  if (held!.kind === 'power') return 'Uses that do nothing'
  return pointless.every(({ hits }) => hits.length > 0)
    ? 'Attacks on friends'
    : 'Attacks that hit no enemy'
})

const emptiness = computed(() => {
  const { kind, name, left } = turn.held!
  if (left === 0) return `No use of ${name} is left.`
  if (kind === 'nothing' && props.game.phase === 'movement') return 'There is nowhere to move to.'
  return 'There is nothing to aim at.'
})
</script>

<template>
  <div class="stack tight scroller choices">
    <div
      v-if="turn.hand.length > 1 || sentence"
      class="row wrap"
      role="group"
      aria-label="Weapon or power"
    >
      <button
        v-for="(held, place) in turn.hand"
        :key="place"
        :aria-pressed="held === turn.held"
        :class="{ ready: isWorthTaking(held) }"
        @click="turn.take(place)"
      >
        <Sparkles v-if="held.kind === 'power'" />
        {{ held.name }}{{ held.left === Infinity ? '' : ` ×${held.left}` }}
      </button>
    </div>
    <p v-if="sentence" class="soft">{{ sentence }}</p>
    <ul class="scroller" aria-label="Choices">
      <li v-for="(offer, index) in rows" :key="index">
        <button
          v-if="offer === 'fold'"
          class="quiet line soft fold"
          :aria-expanded="turn.showsPointless"
          @click="turn.showsPointless = !turn.showsPointless"
        >
          <component :is="turn.showsPointless ? ChevronDown : ChevronRight" />
          {{ foldText }}
        </button>
        <button
          v-else
          class="line"
          :class="{ soft: !isPurposeful(offer) }"
          @click="turn.choose(offer.choice)"
          @pointerenter="turn.considered = offer"
          @pointerleave="turn.considered = undefined"
          @focus="turn.considered = offer"
          @blur="turn.considered = undefined"
        >
          <kbd aria-hidden="true">{{ keyOf(offer) }}</kbd>
          <span class="grow"
            >{{ offer.label }}
            <span v-if="detail(offer)" class="soft">· {{ detail(offer) }}</span></span
          >
          <TriangleAlert
            v-if="offer.hits.some(({ isFriend }) => isFriend)"
            class="caution"
            aria-label="Hits a friend"
          />
          <strong v-if="offer.odds">{{ percent(offer.odds.success) }}</strong>
        </button>
      </li>
    </ul>
    <p v-if="hindrance">{{ hindrance }}</p>
    <p v-else-if="turn.offers.length + turn.pointless.length === 0" class="soft">{{ emptiness }}</p>
  </div>
</template>

<style scoped>
.choices {
  --control: 1.75rem;
  min-height: 0;
}

ul {
  display: grid;
  gap: 0.2rem;
}

/* Under a long rule, the whole scrolls rather than lose the list. */
ul:has(li) {
  min-height: 2.2rem;
}

.fold {
  font-size: var(--small);
}

.ready {
  border-color: var(--accent);
  font-weight: 700;
}

kbd {
  width: 0.8rem;
}

@container window (width < 52rem) {
  .choices {
    --control: 1.4rem;
    gap: 0.2rem;
    font-size: var(--small);
    line-height: 1.2;
  }

  .row {
    gap: 0.15rem;
  }

  .choices button {
    gap: 0.2rem;
    padding: 0.1rem 0.3rem;
  }

  ul:has(li) {
    min-height: 0;
  }

  /* The odds come before the rule. */
  p {
    order: 1;
  }
}
</style>
