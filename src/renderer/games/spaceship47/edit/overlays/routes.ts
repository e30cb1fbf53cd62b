import { arrowBetween, outline, tag } from '@renderer/canvas/highlights'
import { useDrawn } from '@renderer/features/edit/drawn'
import { usePanel } from '@renderer/features/edit/panel'
import { useSelection } from '@renderer/features/edit/selection'
import { capitalised, unique } from '@shared/base/text'
import type { Shape } from '@shared/drawing/shapes'
import { moveTraitsOf, waypointsOf } from '@shared/games/spaceship47/model/move-kinds'
import type { Enemy, EnemyType } from '@shared/games/spaceship47/model/schema'
import { compileBoard } from '@shared/map/board'
import { NO_ROUTE, Routes, type Travel } from '@shared/map/routes'
import { useSpaceship47 } from '../../document'

/** The sections that an enemy passes on its way, by the rules' own tie-break. Undefined if there is no route. */
function way(routes: Routes, from: number, to: number, travel: Travel): number[] | undefined {
  const left = (section: number) => routes.distancesTo(to, travel)[section]
  if (left(from) === NO_ROUTE) return undefined
  const sections = [from]
  for (let here = from; here !== to; sections.push(here)) {
    const nearer = left(here) - 1
    here = routes
      .exits(here)
      .find((end) => (travel === 'agile' || !end.physique) && left(end.to) === nearer)!.to
  }
  return sections
}

function drawRoutes({ tactics = [], agile }: EnemyType, enemies: Enemy[]): Shape[] {
  const routed = tactics.flatMap(({ move }) => (typeof move === 'object' ? move : []))
  if (routed.length === 0) return []
  const routes = new Routes(compileBoard(useSpaceship47().level.map))
  const { cards } = useDrawn().map
  const numbers = (ids: string[]) => ids.flatMap((id) => routes.board.indexOf.get(id) ?? [])

  return routed.flatMap((move) => {
    const { verb, route } = moveTraitsOf(move)
    const stops = numbers(waypointsOf(move))
    if (!route || stops.length === 0) return []
    const legs = [
      ...unique(numbers(enemies.map(({ section }) => section))).map((start) => [start, stops[0]]),
      ...stops.map((stop, index) => [stop, stops[(index + 1) % stops.length]]),
    ]
    const arrows = legs.flatMap(([from, to]) => {
      const sections = way(routes, from, to, agile ? 'agile' : 'plain')
      // A dashed arrow goes straight, where no way is open at the start.
      if (!sections) return arrowBetween(cards[from], cards[to], 'caution', true)
      return sections
        .slice(1)
        .flatMap((next, index) => arrowBetween(cards[sections[index]], cards[next], 'enemy'))
    })
    const marks = unique(stops).flatMap((stop) => {
      const turns = stops.flatMap((each, index) => (each === stop ? index + 1 : []))
      const text = route.shape === 'one' ? route.label : `${capitalised(verb)} ${turns.join(', ')}`
      return [outline(cards[stop].bounds, 'enemy', 2, true), ...tag(text, cards[stop], 'enemy')]
    })
    return [...arrows, ...marks]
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
