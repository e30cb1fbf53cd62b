import { useCamera } from '@renderer/canvas/camera'
import { idsAt, nearestSection, nodeFor } from '@renderer/canvas/hit'
import type { Pointer } from '@renderer/canvas/surface'
import { useAnimation } from '@renderer/features/play/animation'
import { around, distanceToPath } from '@shared/base/geometry'
import { DISC } from '@shared/games/smuggler/drawing/signs'
import { phaseOf } from '@shared/games/smuggler/engine/game'
import { promptOf, refusalOf } from '@shared/games/smuggler/engine/play'
import { defineStore } from 'pinia'
import { computed, ref, watch } from 'vue'
import { useGame } from './game'
import type { Option } from './options'
import { pathOf, placeOf, scriptOf } from './pieces'

/** What a click would do: take an option, ask which route to a system, or nothing, for a reason. */
type Meaning = { option: Option } | { aim: number } | { reason: string }

/** A click may miss by this many millimetres. */
const LEEWAY = 6
const ON_THE_MAP = { start: 'start', plan: 'fly', offer: 'accept' } as const
const isOnTheMap = (phase: string): phase is keyof typeof ON_THE_MAP => phase in ON_THE_MAP

/** The game as it lies on the star map. Use it only while there is a game. */
export const useTable = defineStore('smuggler-table', () => {
  const [camera, play] = [useCamera(), useGame()]
  /** A system with several routes that has been clicked. */
  const aimed = ref<number>()

  /** The ways to each system that can be chosen. */
  const lit = computed(() => {
    const [phase, ways] = [phaseOf(play.game!), new Map<number, Option[]>()]
    for (const option of play.options) {
      if (isOnTheMap(phase) && option.choice.do === ON_THE_MAP[phase])
        ways.set(option.system!, [...(ways.get(option.system!) ?? []), option])
    }
    return ways
  })

  /** The routes that are drawn, to be clicked. */
  const routes = computed(() => {
    const system = lit.value.size === 1 ? [...lit.value.keys()][0] : aimed.value
    return (lit.value.get(system ?? -1) ?? []).filter(({ route }) => route)
  })

  const areas = computed(() => {
    const game = play.game!
    const radius = DISC / 2 + LEEWAY
    return [
      ...routes.value.map(({ route }, id) =>
        nodeFor(
          { kind: 'route', id },
          { kind: 'line', points: pathOf(game, route!), weight: 2 * LEEWAY },
        ),
      ),
      ...game.scenario.systems.map(({ id, x, y }) =>
        nodeFor({ kind: 'section', id }, { kind: 'circle', x, y, radius }),
      ),
    ]
  })

  function meaningAt(pointer: Pointer): Meaning | undefined {
    const { game } = play
    if (game?.outcome !== 'playing') return undefined
    const system = nearestSection(game.scenario.systems, pointer)
    const ways = lit.value.get(system ?? -1)
    const isWaypoint = routes.value.some(({ route }) => route!.slice(1, -1).includes(system ?? -1))
    if (ways && !isWaypoint)
      return ways.length === 1 || routes.value.includes(ways[0])
        ? { option: ways[0] }
        : { aim: system! }
    const gap = ({ route }: Option) => distanceToPath(pointer.point, pathOf(game, route!))
    if (isWaypoint || idsAt(pointer, 'route').length > 0)
      return { option: routes.value.toSorted((a, b) => gap(a) - gap(b))[0] }
    if (system === undefined) return undefined
    const phase = phaseOf(game)
    const reason = isOnTheMap(phase) && refusalOf(game, { do: ON_THE_MAP[phase], system })
    return { reason: reason || promptOf(game) }
  }

  useAnimation().follow(
    () => play.timeline,
    (_, before) => {
      const action = play.timeline!.moments[before.position + 1].action
      return scriptOf(before.game, play.game!, action?.do === 'fly' ? action.via : undefined)
    },
  )

  watch(
    () => play.game,
    (game, before) => {
      aimed.value = undefined
      if (game && before && game.at !== before.at)
        camera.reveal(around(placeOf(game, game.at), DISC))
    },
    { flush: 'sync' },
  )

  return { aimed, lit, routes, areas, meaningAt }
})
