<script setup lang="ts">
// What each terrain, status and changed enemy on the board means.
import StillCanvas from '@renderer/canvas/StillCanvas.vue'
import { usePreferences } from '@renderer/state/preferences'
import { grown, ORIGIN } from '@shared/base/geometry'
import { listed } from '@shared/base/text'
import { drawSign, type Sign } from '@shared/drawing/signs'
import { statusSignsOf, terrainSignsOf } from '@shared/games/spaceship47/drawing/signs'
import { OFF_MAP, type Game } from '@shared/games/spaceship47/engine/game'
import { countOf, sectionsWith } from '@shared/games/spaceship47/engine/position'
import {
  attackText,
  statusText,
  tacticsText,
  terrainText,
} from '@shared/games/spaceship47/model/words'
import { withCount } from '@shared/games/spaceship47/play/standing'
import { compareLetters } from '@shared/map/letters'
import { computed } from 'vue'
import { useKnown } from '../known'

const props = defineProps<{ game: Game }>()
const [known, preferences] = [useKnown(), usePreferences()]

function pictureOf(sign: Sign) {
  const { shapes, bounds } = drawSign(sign, ORIGIN)
  const area = grown(bounds, 0.5)
  return { shapes, area, style: { width: `${(1.5 * area.width) / area.height}rem` } }
}

const entries = computed(() => {
  const { game } = props
  const { board, creatures, heroCount, level, terrain } = game.mission
  const present = [...creatures.keys()].filter((it) => game.section[it] !== OFF_MAP)
  const terrains = terrain.map((it, at) => {
    const ids = sectionsWith(game, at).map((section) => board.ids[section])
    const where = listed(ids.sort(compareLetters))
    const sign = terrainSignsOf(level).get(it.name)
    return { name: it.name, sign, where: where && `in ${where}`, lines: [terrainText(it)] }
  })
  const statuses = (level.statuses ?? []).map((it, at) => {
    const holders = present.filter((creature) => countOf(game, creature, at) > 0)
    const who = listed(holders.map((it) => withCount(creatures[it].name, countOf(game, it, at))))
    const sign = statusSignsOf(level).get(it.name)
    return { name: it.name, sign, where: who && `on ${who}`, lines: [statusText(it)] }
  })
  const changed = present
    .filter((it) => it >= heroCount && game.type[it] !== creatures[it].type)
    .map((enemy) => {
      const type = known.open.enemyTypes[game.type[enemy]]
      const lines = [
        `Fortitude ${type.fortitude}, Reflex ${type.reflex}, Will ${type.will}.`,
        ...(type.attacks ?? []).map((attack) => `${attack.name}: ${attackText(attack)}.`),
        ...tacticsText(type),
      ]
      return { name: creatures[enemy].name, sign: undefined, where: `now ${type.name}`, lines }
    })
  // What is not on the board may be a secret still.
  return [...changed, ...terrains, ...statuses].filter(({ where }) => where)
})
</script>

<template>
  <ul class="stack" aria-label="On the board">
    <li v-for="({ name, sign, where, lines }, index) in entries" :key="index">
      <StillCanvas
        v-if="sign"
        class="sign"
        aria-hidden="true"
        v-bind="pictureOf(sign)"
        :palette="preferences.palette"
      />
      <strong>{{ name }}</strong> <span class="soft">· {{ where }}</span>
      <p v-for="(line, at) in lines" :key="at">{{ line }}</p>
    </li>
    <li v-if="entries.length === 0" class="soft">No terrain or status is on the board now.</li>
  </ul>
</template>

<style scoped>
li > .sign {
  display: inline-block;
  height: 1.5rem;
  margin-right: 0.3rem;
  vertical-align: middle;
}
</style>
