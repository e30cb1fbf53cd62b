<script setup lang="ts">
import {
  Bomb,
  Crosshair,
  Dices,
  Footprints,
  Rabbit,
  Sword,
  TriangleAlert,
  Wrench,
} from '@lucide/vue'
import { unique } from '@shared/base/lists'
import { percent } from '@shared/base/text'
import { deadEndOf } from '@shared/games/escape/checks/wounds'
import type { Action } from '@shared/games/escape/model/game-schema'
import { computed, nextTick, useTemplateRef, watch, type Component } from 'vue'
import { useGame } from '../game'
import { detailOf } from '../words'
import ItemSign from './ItemSign.vue'

const ICONS: Partial<Record<Action['do'], Component>> = {
  walk: Footprints,
  run: Rabbit,
  flee: Footprints,
  shoot: Crosshair,
  strike: Sword,
  throw: Bomb,
  hotwire: Wrench,
  repair: Wrench,
}

const play = useGame()
const list = useTemplateRef('list')
const isRollOnly = computed(() => play.game?.phase !== 'move' && play.options.length === 1)
const deadEnd = computed(() => play.game && deadEndOf(play.game))
const isPace = (action: Action) => action.do === 'walk' || action.do === 'run'

// The buttons change with each step, and someone on the keyboard should still be among them.
watch(
  () => play.options,
  async () => {
    if (!list.value?.querySelector(':focus-visible')) return
    await nextTick()
    list.value?.querySelector('button')?.focus()
  },
)
</script>

<template>
  <ul ref="list" class="options scroller" aria-label="Choices">
    <li v-if="deadEnd" class="row">
      <TriangleAlert class="danger" />
      <p class="grow" role="alert">{{ deadEnd }}</p>
    </li>
    <li
      v-for="(option, index) in play.options"
      :key="`${index} ${option.label}`"
      :class="{ pace: isPace(option.action), alone: isRollOnly }"
    >
      <button
        :class="isPace(option.action) || isRollOnly ? 'primary' : 'line'"
        @click="play.act(option.action)"
        @pointerenter="play.considered = option"
        @pointerleave="play.considered = undefined"
        @focus="play.considered = option"
        @blur="play.considered = undefined"
      >
        <kbd aria-hidden="true">{{ index < 9 ? index + 1 : '' }}</kbd>
        <component :is="ICONS[option.action.do] ?? Dices" v-if="option.roll" class="picture" />
        <span class="grow">
          <strong>{{ option.label }}</strong> <span class="detail">{{ detailOf(option) }}</span>
        </span>
        <ItemSign v-for="kind in unique(option.finds)" :key="kind" :kind aria-hidden="true" />
        <TriangleAlert v-if="option.fights?.length" class="danger" />
        <strong v-if="option.chance !== undefined" class="chance">{{
          percent(option.chance)
        }}</strong>
      </button>
    </li>
  </ul>
</template>

<style scoped>
.options {
  display: grid;
  grid-template-columns: 1fr 1fr;
  align-content: start;
  gap: 0.3rem 0.5rem;
}

li:not(.pace) {
  grid-column: 1 / -1;
}

button {
  position: relative;
  width: 100%;
  height: 100%;
  min-height: 2.4rem;
}

strong {
  font-size: 1rem;
}

.detail {
  display: block;
  line-height: 1.25;
  font-size: var(--small);
  font-weight: 400;
}

.line .detail {
  color: var(--text-soft);
}

.primary kbd {
  position: absolute;
  inset: 0.2rem auto auto 0.45rem;
  color: inherit;
}

.primary .picture {
  width: 2rem;
  height: 2rem;
}

.pace button {
  flex-direction: column;
  gap: 0;
  padding: 0.6rem 0.4rem;
}

.pace strong {
  font-size: 1.5rem;
}

.alone button {
  padding: 0.7rem 0.9rem 0.7rem 1.3rem;
}

.alone strong {
  font-size: 1.15rem;
}
</style>
