import { arrowBetween, outline, tag } from '@renderer/canvas/highlights'
import { useDrawn } from '@renderer/features/edit/drawn'
import { usePanel } from '@renderer/features/edit/panel'
import { useSelection } from '@renderer/features/edit/selection'
import { unique } from '@shared/base/lists'
import { capitalised } from '@shared/base/text'
import type { Shape } from '@shared/drawing/shapes'
import {
  drawTrail,
  legsOf,
  patrolsOf,
  travelOf,
  turnsAt,
  wayOf,
} from '@shared/games/spaceship47/drawing/patrols'
import { moveTraitsOf, waypointsOf } from '@shared/games/spaceship47/model/move-kinds'
import type { Enemy, EnemyType } from '@shared/games/spaceship47/model/schema'
import { compileBoard } from '@shared/map/board'
import { Routes } from '@shared/map/routes'
import { useSpaceship47 } from '../../document'

function drawRoutes(type: EnemyType, enemies: Enemy[]): Shape[] {
  const routed = (type.tactics ?? []).flatMap(({ move }) => {
    if (move !== 'patrol') return typeof move === 'object' ? { move, walkers: enemies } : []
    return enemies.map((enemy) => ({ move: { patrol: enemy.route ?? [] }, walkers: [enemy] }))
  })
  if (routed.length === 0) return []
  const [{ level }, { map }, travel] = [useSpaceship47(), useDrawn(), travelOf(type)]
  const routes = new Routes(compileBoard(level.map))
  const onMap = (ids: string[]) => ids.filter((id) => map.cardOf.has(id))
  const card = (id: string) => map.cardOf.get(id)!

  return routed.flatMap(({ move, walkers }) => {
    const { verb, route } = moveTraitsOf(move)
    const stops = onMap(waypointsOf(move))
    if (!route || stops.length === 0) return []
    const starts = unique(onMap(walkers.map(({ section }) => section)))
    const legs = [...starts.map((start): [string, string] => [start, stops[0]]), ...legsOf(stops)]
    const ways = legs.map((leg) => wayOf(routes, leg, travel))
    // With the same mark, it lies exactly over the trail that a deck has already.
    const patrol = patrolsOf(level).findIndex(
      (it) => it.travel === travel && `${it.stops}` === `${stops}`,
    )
    const trail = drawTrail(
      ways.flatMap((way) => way ?? []),
      Math.max(0, patrol),
      map,
    )
    // A dashed arrow goes straight, where no way is open at the start.
    const barred = legs.flatMap(([from, to], at) =>
      ways[at] ? [] : arrowBetween(card(from), card(to), 'caution', true),
    )
    const marks = unique(stops).flatMap((stop) => {
      const text =
        route.shape === 'one' ? route.label : `${capitalised(verb)} ${turnsAt(stops, stop)}`
      const isNumbered = patrol >= 0 && map.trails && route.shape === 'route'
      return [
        outline(card(stop).bounds, 'enemy', 2, true),
        ...(isNumbered ? [] : tag(text, card(stop), 'enemy')),
      ]
    })
    return [...trail.flatMap(({ shapes }) => shapes), ...barred, ...marks]
  })
}

/** The patrols and destinations of the selected enemy, or of the enemy type that the panel has open. */
export function routeShapes(): Shape[] {
  const [{ level }, { tab, unfolded }, { only }] = [useSpaceship47(), usePanel(), useSelection()]
  const opened =
    tab === 'enemies' && unfolded[0] === 'enemyTypes'
      ? level.enemyTypes[unfolded[1] as number]
      : undefined
  if (opened)
    return drawRoutes(
      opened,
      level.enemies.filter(({ type }) => type === opened.name),
    )
  const enemy = level.enemies.find(({ name }) => only?.kind === 'creature' && name === only.id)
  const type = level.enemyTypes.find(({ name }) => name === enemy?.type)
  return type ? drawRoutes(type, [enemy!]) : []
}
