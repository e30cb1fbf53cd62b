import { useCamera } from '@renderer/canvas/camera'
import { nearestSection, nodeFor } from '@renderer/canvas/hit'
import type { Pointer } from '@renderer/canvas/surface'
import { useAnimation } from '@renderer/features/play/animation'
import { around } from '@shared/base/geometry'
import { SPACE } from '@shared/drawing/card'
import { drawLevel } from '@shared/games/escape/drawing/map'
import { isGuarded } from '@shared/games/escape/engine/game'
import { promptOf } from '@shared/games/escape/engine/play'
import { legalChoice } from '@shared/games/escape/engine/refusals'
import type { Action } from '@shared/games/escape/model/game-schema'
import { Refusal } from '@shared/play/rules'
import { defineStore } from 'pinia'
import { computed, watch } from 'vue'
import { useGame, type Option } from './game'
import { heroAt, piecesOf, scriptOf } from './pieces'

/** What a click would do: take an option, or nothing, for a reason. */
type Meaning = { option: Option } | { reason: string }

/** A small hand may miss a space by this many millimetres. */
const LEEWAY = 5

/** The game as it lies on the board. Use it only while there is a game. */
export const useTable = defineStore('escape-table', () => {
  const [camera, play] = [useCamera(), useGame()]
  const level = computed(() => play.game!.station.level)
  const drawing = computed(() => drawLevel(level.value))

  /** One for each space: its likeliest try, but a detonator only if there is nothing else. */
  const lit = computed(() => {
    const merit = ({ action, chance = 0 }: Option) =>
      action.do === 'throw' ? -1 : chance + (action.do === 'strike' ? 1 : 0)
    const ranked = play.options
      .filter(({ space, roll }) => space !== undefined && roll?.side !== 'enemy')
      .sort((a, b) => merit(a) - merit(b))
    return new Map(ranked.map((option) => [option.space!, option]))
  })

  function whyNot(space: number): string {
    const game = play.game!
    const { board, enemies, enemyAt } = game.station
    const action: Action | undefined =
      game.phase === 'move'
        ? { do: 'move', to: board.ids[space] }
        : game.phase === 'choose' && isGuarded(game, space)
          ? { do: 'shoot', enemy: enemies[enemyAt[space]].name }
          : undefined
    try {
      if (action) legalChoice(game, action)
      return promptOf(game)
    } catch (error) {
      if (error instanceof Refusal) return error.message
      throw error
    }
  }

  const areas = computed(() =>
    level.value.map.sections.map(({ id, x, y }) =>
      nodeFor({ kind: 'section', id }, { kind: 'circle', x, y, radius: SPACE / 2 + LEEWAY }),
    ),
  )

  function meaningAt(pointer: Pointer): Meaning | undefined {
    if (play.game?.outcome !== 'playing') return undefined
    const space = nearestSection(level.value.map.sections, pointer)
    if (space === undefined) return undefined
    const option = lit.value.get(level.value.map.sections[space].id)
    return option ? { option } : { reason: whyNot(space) }
  }

  useAnimation().follow(
    () => play.timeline,
    (events, before) => scriptOf(events, before.game, drawing.value),
  )

  // On a board that is zoomed in, the view keeps up with whoever's turn it is.
  watch(
    () => play.game,
    (game) => game && camera.reveal(around(heroAt(game, game.hero), SPACE, SPACE)),
  )

  return {
    drawing,
    areas,
    pieces: computed(() => piecesOf(play.game!, drawing.value)),
    lit,
    meaningAt,
  }
})
