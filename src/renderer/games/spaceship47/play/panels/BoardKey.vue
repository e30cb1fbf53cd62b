<script setup lang="ts">
// What each terrain, status and changed enemy on the board means.
import { listed } from '@shared/base/text'
import { countOf, OFF_MAP, sectionsWith, typeOf, type Game } from '@shared/games/spaceship47/engine/game'
import { attackText, statusText, tacticsText, terrainText } from '@shared/games/spaceship47/model/words'
import { withCount } from '@shared/games/spaceship47/play/standing'
import { compareLetters } from '@shared/map/letters'
import { computed } from 'vue'
import { useKnown } from '../known'

const props = defineProps<{ game: Game }>()
const known = useKnown()

const entries = computed(() => {
  const { game } = props
  const { board, creatures, heroCount, level, terrain } = game.mission
  const present = [...creatures.keys()].filter((it) => game.section[it] !== OFF_MAP)
  const terrains = terrain.map((it, at) => {
    const ids = sectionsWith(game, at).map((section) => board.ids[section])
    const where = listed(ids.sort(compareLetters))
    return { name: it.name, where: where && `in ${where}`, lines: [terrainText(it)] }
  })
  const statuses = (level.statuses ?? []).map((it, at) => {
    const holders = present.filter((creature) => countOf(game, creature, at) > 0)
    const who = listed(holders.map((it) => withCount(creatures[it].name, countOf(game, it, at))))
    return { name: it.name, where: who && `on ${who}`, lines: [statusText(it)] }
  })
  const changed = present
    .filter((it) => it >= heroCount && game.type[it] !== creatures[it].type)
    .map((enemy) => {
      const own = typeOf(game, enemy).type
      const type = known.level.enemyTypes.find(({ name }) => name === own.name) ?? own
      const lines = [
        `Fortitude ${type.fortitude}, Reflex ${type.reflex}, Will ${type.will}.`,
        ...(type.attacks ?? []).map((attack) => `${attack.name}: ${attackText(attack)}.`),
        ...tacticsText(type),
      ]
      return { name: creatures[enemy].name, where: `now ${type.name}`, lines }
    })
  // What is not on the board may be a secret still.
  return [...changed, ...terrains, ...statuses].filter(({ where }) => where)
})
</script>

<template>
  <ul class="stack" aria-label="On the board">
    <li v-for="({ name, where, lines }, index) in entries" :key="index">
      <strong>{{ name }}</strong> <span class="soft">· {{ where }}</span>
      <p v-for="(line, at) in lines" :key="at">{{ line }}</p>
    </li>
    <li v-if="entries.length === 0" class="soft">No terrain or status is on the board now.</li>
  </ul>
</template>
