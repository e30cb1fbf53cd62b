<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'
import { percent } from '@shared/base/text'
import { usesLeft, type Game } from '@shared/games/spaceship47/engine/game'
import { WEAPON_TRAITS } from '@shared/games/spaceship47/model/weapon-kinds'
import { weaponText } from '@shared/games/spaceship47/model/words'
import { isPurposeful, type Hit, type Offer } from '@shared/games/spaceship47/play/offers'
import { computed } from 'vue'
import { useTurn } from '../turn'

const props = defineProps<{ game: Game; hero: number }>()
const turn = useTurn()
const weapons = computed(() => props.game.mission.heroes[props.hero].weapons)
const inHand = computed(() => weapons.value.at(turn.weapon))

function hitText({ creature, isFriend, odds }: Hit): string {
  const { name } = props.game.mission.creatures[creature]
  return `${name}${isFriend ? ' (friend)' : ''}${odds ? ` ${percent(odds.success)}` : ''}`
}

function detail({ choice, hits, odds }: Offer): string {
  if (choice.do !== 'attack') return choice.do === 'task' ? 'Task' : odds ? 'Physique roll' : ''
  if (WEAPON_TRAITS[inHand.value!.kind].aim !== 'creature')
    return `Hits ${hits.map(hitText).join(', ') || 'no one'}`
  const health = `${props.game.health[choice.aim]} health`
  return hits[0].isFriend
    ? `Friend, ${health}`
    : `${health}${odds?.critical ? `, critical ${percent(odds.critical)}` : ''}`
}

function weaponLabel(slot: number): string {
  const left = usesLeft(props.game, props.hero, slot)
  return `${weapons.value[slot].name}${left === Infinity ? '' : ` ×${left}`}`
}
</script>

<template>
  <div class="stack tight choices">
    <template v-if="game.phase === 'action' && inHand">
      <div class="row wrap" role="group" aria-label="Weapon">
        <button
          v-for="(_, slot) in weapons"
          :key="slot"
          :aria-pressed="slot === turn.weapon"
          @click="turn.pickedWeapon = slot"
        >
          {{ weaponLabel(slot) }}
        </button>
      </div>
      <p class="soft">{{ weaponText(inHand, game.mission.houseRules.criticalDie) }}</p>
    </template>
    <ul class="scroller" aria-label="Choices">
      <li v-for="(offer, index) in turn.offers" :key="index">
        <button
          class="line"
          :class="{ soft: !isPurposeful(offer) }"
          @click="turn.choose(offer.choice)"
          @pointerenter="turn.considered = offer"
          @pointerleave="turn.considered = undefined"
          @focus="turn.considered = offer"
          @blur="turn.considered = undefined"
        >
          <kbd aria-hidden="true">{{ index < 9 ? index + 1 : '' }}</kbd>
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
    <p v-if="turn.offers.length === 0" class="soft">
      {{
        game.phase === 'movement' ? 'There is nowhere to move to.' : 'There is nothing to aim at.'
      }}
    </p>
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

kbd {
  width: 0.8rem;
}
</style>
