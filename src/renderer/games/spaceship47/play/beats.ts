// A step of a game as a short run of things to watch.
import { pill, pixels, tint } from '@renderer/canvas/highlights'
import { eased, type Beat } from '@renderer/features/play/animation'
import { along, type Point } from '@shared/base/geometry'
import type { MapDrawing } from '@shared/drawing/map-drawing'
import type { Paint } from '@shared/drawing/palette'
import type { Shape } from '@shared/drawing/shapes'
import { drawEmblem } from '@shared/drawing/signs'
import type { Barrier } from '@shared/games/spaceship47/drawing/link-looks'
import { terrainSignsOf } from '@shared/games/spaceship47/drawing/signs'
import type { GameEvent } from '@shared/games/spaceship47/engine/events'
import type { Game } from '@shared/games/spaceship47/engine/game'
import { copyGame } from '@shared/games/spaceship47/engine/copy'
import type { LinkState } from '@shared/map/schema'
import type { Ref } from 'vue'
import { tokenOf, type CreatureToken } from './pieces'

/** What can change on the map itself. It has barriers only where a door is to slide. */
export interface Scenery {
  barriers?: Barrier[]
  terrain: Game['terrain']
}

/** `pieces` and `scenery` start as they were before, and the beats change them. `after` is how the pieces end up. */
export function beatsOf(
  events: readonly GameEvent[],
  before: Game,
  pieces: Map<number, CreatureToken>,
  after: readonly CreatureToken[],
  { cards }: MapDrawing,
  scenery: Ref<Scenery | undefined>,
): Beat[] {
  /** Its statuses and types are as far as the beats have got. */
  const shown = copyGame(before)
  const { level, statuses, terrain, types } = before.mission
  const at = (creature: number): Point => pieces.get(creature)?.centre ?? { x: 0, y: 0 }
  const landing = (creature: number, section: number): Point =>
    after.find((piece) => piece.creature === creature && piece.section === section)?.centre ??
    cards[section].section
  const change = (creature: number, changes: Partial<CreatureToken>) =>
    pieces.has(creature) && pieces.set(creature, { ...pieces.get(creature)!, ...changes })
  const above = ({ x, y }: Point, share: number) => ({ x, y: y - 14 - pixels(14 * share) })

  function walk(creature: number, to: number, fails = false): Beat {
    let from: Point | undefined
    return {
      milliseconds: fails ? 420 : 240,
      show(share) {
        from ??= at(creature)
        const way = fails ? 0.4 * Math.sin(share * Math.PI) : eased(share)
        change(creature, { centre: along(from, landing(creature, to), way) })
        return fails ? pill('Fails', above(from, share), 'muted') : []
      },
    }
  }

  function shot(by: number, to: () => Point, misses: boolean): Beat {
    return {
      milliseconds: misses ? 420 : 200,
      show(share) {
        const flown = Math.min(1, share * (misses ? 2.1 : 1))
        const points = [Math.max(0, flown - 0.5), flown].map((part) => along(at(by), to(), part))
        const line: Shape = {
          kind: 'line',
          points,
          stroke: pieces.get(by)?.side === 'enemy' ? 'enemy' : 'hero',
          weight: pixels(4),
        }
        return flown < 1 || !misses ? [line] : pill('Miss', above(to(), share), 'muted')
      },
    }
  }

  /** A word rises from a piece. */
  function remark(
    creature: number,
    text: string,
    paint: Paint,
    changes: Partial<CreatureToken> = {},
  ): Beat {
    return {
      milliseconds: 320,
      show(share) {
        change(creature, changes)
        return pieces.has(creature) ? pill(text, above(at(creature), share), paint) : []
      },
    }
  }

  function restyle(creature: number, alter: () => unknown): Beat {
    return instant(() => (alter(), change(creature, tokenOf(shown, creature))))
  }

  /** Its emblem swells over the section as it comes, and shrinks as it goes. */
  function settle({ terrain: number, section, isPlaced }: GameEvent & { kind: 'terrain' }): Beat[] {
    const { emblem } = terrainSignsOf(level).get(terrain[number].name)!
    const size = (share: number) => 1 + 44 * eased(isPlaced ? share : 1 - share)
    const swell: Beat = {
      milliseconds: 320,
      show: (share) => drawEmblem(emblem, cards[section].section, size(share)),
    }
    const set = instant(() => {
      const now = scenery.value!.terrain.with(number * cards.length + section, Number(isPlaced))
      scenery.value = { ...scenery.value, terrain: now }
    })
    return isPlaced ? [swell, set] : [set, swell]
  }

  function slide(link: number, to: LinkState): Beat {
    let from: LinkState | undefined
    return {
      milliseconds: 360,
      show(share) {
        const barriers = scenery.value!.barriers!
        from ??= barriers[link].state
        const moving =
          to === 'open'
            ? { state: from, shut: 1 - eased(share) }
            : { state: to, shut: eased(share) }
        const barrier = share < 1 ? moving : { state: to, shut: 1 }
        scenery.value = { ...scenery.value!, barriers: barriers.with(link, barrier) }
        return []
      },
    }
  }

  const instant = (act: () => unknown): Beat => ({ milliseconds: 0, show: () => (act(), []) })

  return events.flatMap((it): Beat | Beat[] => {
    switch (it.kind) {
      case 'move':
        return walk(it.hero, it.to, it.roll?.result === 'failure')
      case 'activation':
        return it.move.to === it.from ? [] : walk(it.enemy, it.move.to)
      case 'attack':
        return shot(it.hero, () => at(it.target), it.roll.result === 'failure')
      case 'defence':
        return shot(it.enemy, () => at(it.hero), it.roll.result !== 'failure')
      case 'throw':
        return [
          shot(it.hero, () => cards[it.lands].section, false),
          {
            milliseconds: 220,
            show: (share) => [tint(cards[it.lands].bounds, 'danger', 0.5 * (1 - share))],
          },
        ]
      case 'damage':
        return remark(it.creature, `−${it.amount}`, 'danger', { badge: String(it.health) })
      case 'heal':
        return remark(it.creature, `+${it.amount}`, 'good', { badge: String(it.health) })
      case 'power': {
        const { name, aim = 'self' } = it.power
        const to = () => (aim === 'section' ? cards[it.aim].section : at(it.aim))
        const use = remark(it.hero, name, 'accent')
        return aim === 'self' ? use : [use, shot(it.hero, to, it.roll?.result === 'failure')]
      }
      case 'clearing':
        return it.roll.result === 'failure' ? remark(it.hero, 'Fails', 'muted') : []
      case 'status': {
        const { creature, status, count } = it
        const mark = restyle(
          creature,
          () => (shown.statuses[creature * statuses.length + status] = count),
        )
        return it.change > 0 ? [mark, remark(creature, statuses[status].name, 'caution')] : mark
      }
      case 'become':
        return [
          restyle(it.enemy, () => (shown.type[it.enemy] = it.type)),
          remark(it.enemy, types[it.type].type.name, 'enemy'),
        ]
      case 'gift':
        return remark(it.hero, it.name, 'good')
      case 'moved':
        return walk(it.creature, it.to)
      case 'terrain':
        return settle(it)
      case 'link':
        return scenery.value?.barriers ? slide(it.link, it.state) : []
      case 'defeat':
        return instant(() => pieces.delete(it.creature))
      case 'arrival':
        return after
          .filter(({ creature }) => creature === it.creature)
          .flatMap((piece) => [
            instant(() =>
              pieces.set(it.creature, { ...piece, centre: landing(it.creature, it.section) }),
            ),
            remark(it.creature, 'Arrives', piece.side === 'enemy' ? 'enemy' : 'hero'),
          ])
      default:
        return []
    }
  })
}
