// A step of a game as a short run of things to watch.
import { pill, pixels, tint } from '@renderer/canvas/highlights'
import { eased, type Beat } from '@renderer/features/play/animation'
import { along, type Point } from '@shared/base/geometry'
import type { MapDrawing } from '@shared/drawing/map-drawing'
import type { Shape } from '@shared/drawing/shapes'
import type { Barrier } from '@shared/games/spaceship47/drawing/link-looks'
import type { GameEvent } from '@shared/games/spaceship47/engine/events'
import type { LinkState } from '@shared/map/schema'
import type { Ref } from 'vue'
import type { CreatureToken } from './pieces'

/** `pieces` and `barriers` start as they were before, and the beats change them. `after` is how the pieces end up. */
export function beatsOf(
  events: readonly GameEvent[],
  pieces: Map<number, CreatureToken>,
  after: readonly CreatureToken[],
  { cards }: MapDrawing,
  barriers: Ref<Barrier[] | undefined>,
): Beat[] {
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

  function healthChange(
    creature: number,
    health: number,
    text: string,
    paint: 'danger' | 'good',
  ): Beat {
    return {
      milliseconds: 320,
      show(share) {
        change(creature, { badge: String(health) })
        return pieces.has(creature) ? pill(text, above(at(creature), share), paint) : []
      },
    }
  }

  function slide(link: number, to: LinkState): Beat {
    let from: LinkState | undefined
    return {
      milliseconds: 360,
      show(share) {
        from ??= barriers.value![link].state
        const moving =
          to === 'open'
            ? { state: from, shut: 1 - eased(share) }
            : { state: to, shut: eased(share) }
        barriers.value = barriers.value!.with(link, share < 1 ? moving : { state: to, shut: 1 })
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
        return healthChange(it.creature, it.health, `−${it.amount}`, 'danger')
      case 'heal':
        return healthChange(it.creature, it.health, `+${it.amount}`, 'good')
      case 'link':
        return barriers.value ? slide(it.link, it.state) : []
      case 'defeat':
        return instant(() => pieces.delete(it.creature))
      case 'arrival':
        return after
          .filter(({ creature }) => creature === it.creature)
          .map((piece) =>
            instant(() =>
              pieces.set(it.creature, { ...piece, centre: landing(it.creature, it.section) }),
            ),
          )
      default:
        return []
    }
  })
}
