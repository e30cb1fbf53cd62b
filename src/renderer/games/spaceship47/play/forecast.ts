import { arrow, pill } from '@renderer/canvas/highlights'
import { along, type Point } from '@shared/base/geometry'
import type { Shape } from '@shared/drawing/shapes'
import {
  chanceToHit,
  enemyForecast,
  forecastLines,
} from '@shared/games/spaceship47/play/inspection'
import { defineStore } from 'pinia'
import { computed, ref } from 'vue'
import { useGame } from './game'
import { useTable } from './table'

/** The lower half of the Play panel, and the enemies' plans while it shows them. */
export const useForecast = defineStore('forecast', () => {
  const [play, table] = [useGame(), useTable()]
  const tab = ref('log')
  const events = computed(() =>
    tab.value === 'enemies' && play.game?.outcome === 'playing' ? enemyForecast(play.game) : [],
  )

  const lines = computed(() => (play.game ? forecastLines(play.game.mission, events.value) : []))

  const shapes = computed(() => {
    const places = new Map<number, Point>(
      table.pieces.map(({ creature, centre }) => [creature, centre]),
    )
    return events.value.flatMap((it): Shape[] => {
      if (it.kind === 'arrival') places.set(it.creature, table.drawing.cards[it.section].section)
      if (it.kind === 'moved') places.set(it.creature, table.drawing.cards[it.to].section)
      if (it.kind === 'activation' && it.move.to !== it.from) {
        const [from, to] = [places.get(it.enemy)!, table.drawing.cards[it.move.to].section]
        places.set(it.enemy, to)
        return arrow(along(from, to, 0.12), to, 'enemy')
      }
      if (it.kind !== 'defence') return []
      const [from, to] = [places.get(it.enemy)!, places.get(it.hero)!]
      const chance = chanceToHit(play.game!.mission, it.roll)
      return [
        ...arrow(along(from, to, 0.1), along(from, to, 0.9), 'enemy', true),
        ...pill(chance, along(from, to, 0.5), 'enemy'),
      ]
    })
  })

  return { tab, lines, shapes }
})
