// Taking loads aboard, their routes, and what becomes of them.
import { unique } from '../../../base/lists'
import { counted, listed } from '../../../base/text'
import { creditsText } from '../model/words'
import { action, result, type ActionContext } from './context'
import { next, systemNameOf, type Game, type Load, type Lot } from './game'
import { MOST_ROUTES, type Route } from './scenario'
import { holdFor } from './ship'

const beginsWith = (route: Route, part: Route): boolean =>
  part.every((system, index) => system === route[index])

const distinct = (routes: readonly Route[]): Route[] => [
  ...new Map(routes.map((route) => [route.join(), route])).values(),
]

/** What is left of the routes on which loads aboard have already put Wanted counters. */
const promisedRoutes = ({ loads, at }: Game): Route[] =>
  loads
    .filter(({ wanted, route }) => wanted > 0 && route.includes(at))
    .map(({ route }) => route.slice(route.indexOf(at)))

/** A laden ship flies to where one of its loads is bound, or stops short on a shortest way there. */
export function whyOffCourse(game: Game, route: Route): string | undefined {
  const { at, loads, scenario } = game
  const { lanes } = scenario
  const bound = unique(loads.map(({ to }) => to)).filter((to) => lanes.distance(at, to) < Infinity)
  if (bound.length === 0) return undefined
  const end = route[route.length - 1]
  const served = bound.filter(
    (to) => route.length - 1 + lanes.distance(end, to) === lanes.distance(at, to),
  )
  if (served.length === 0) {
    const names = bound.map((to) => systemNameOf(game, to))
    return `A load must go by a shortest route, and ${systemNameOf(game, end)} is not on the way to ${listed(names, 'or')}.`
  }
  const keepsPromise = (to: number) => {
    const promised = promisedRoutes(game).filter((it) => it[it.length - 1] === to)
    return promised.length === 0 || promised.some((it) => beginsWith(it, route))
  }
  return keepsPromise(end) && served.some(keepsPromise)
    ? undefined
    : 'The ship must take the route that was chosen for its load.'
}

/** Where there are too many to list, one that avoids the hazards is still among them. */
export function shortestRoutes({ scenario, at }: Game, to: number): readonly Route[] {
  const { lanes, calmLanes } = scenario
  const routes = lanes.shortest(at, to)
  const isCut =
    routes.length === MOST_ROUTES && calmLanes.distance(at, to) === lanes.distance(at, to)
  return isCut ? distinct([...routes, calmLanes.shortest(at, to)[0]]) : routes
}

/** For a laden ship, those that are on course. An empty one also has a longer way round the hazards. */
export function routesTo(game: Game, to: number): readonly Route[] {
  const { lanes, calmLanes } = game.scenario
  const shortest = shortestRoutes(game, to)
  if (game.loads.length > 0) {
    const promised = promisedRoutes(game)
      .filter((route) => route.includes(to))
      .map((route) => route.slice(0, route.indexOf(to) + 1))
    return distinct([...promised, ...shortest]).filter((route) => !whyOffCourse(game, route))
  }
  const isDetour = calmLanes.distance(game.at, to) > lanes.distance(game.at, to)
  return isDetour ? [...shortest, ...calmLanes.shortest(game.at, to).slice(0, 1)] : shortest
}

/** The route that a choice means, whether or not it is legal. */
export const routeOf = (game: Game, to: number, via?: readonly number[]): Route | undefined => {
  if (!via) return routesTo(game, to)[0] ?? shortestRoutes(game, to)[0]
  return to === game.at && via.length === 0 ? [to] : [game.at, ...via, to]
}

export function lotOf({ scenario }: Game, delivery: number): Lot {
  const { name, kind, to, pays = 0, wanted = 0 } = scenario.deliveries[delivery]
  return { name, kind, to, cost: 0, pays, wanted, delivery }
}

export function addWanted(
  { game, report }: ActionContext,
  systems: readonly number[],
  count: number,
): void {
  if (count === 0) return
  for (const system of systems) game.wanted[system] += count
  report?.(
    result(
      `${counted(count, 'Wanted counter')} on ${systems.length > 1 ? 'each of ' : ''}${listed(systems.map((it) => systemNameOf(game, it)))}.`,
    ),
  )
}

export function takeAboard(context: ActionContext, lot: Lot, route: Route): void {
  const { game, report } = context
  const to = route[route.length - 1]
  game.loads = [
    ...game.loads,
    { ...lot, to, route, day: game.round, hold: holdFor(game, lot.kind) },
  ]
  report?.(
    action(
      `Taken aboard${lot.cost > 0 ? ` for ${creditsText(lot.cost)}` : ''}: ${lot.name}, due at ${systemNameOf(game, to)} by day ${game.round + 1}.`,
    ),
  )
  addWanted(context, route, lot.wanted)
}

/** Its owner and its buyer both take offence. */
const offend = (context: ActionContext, { route, to, wanted }: Load) =>
  addWanted(context, [route[0], to], wanted)

export function loseLoad(context: ActionContext, load: Load, how: string): void {
  context.game.loads = context.game.loads.filter((it) => it !== load)
  context.report?.(result(`${how}: ${load.name}.`))
  offend(context, load)
}

/** Deals with the loads that were due before that day. */
export function markLate(context: ActionContext, day: number): void {
  const { game, report } = context
  for (const load of game.loads) {
    if (load.late || load.day + 1 >= day) continue
    if (load.kind === 'cargo') {
      loseLoad(context, load, 'Jettisoned, being overdue')
    } else {
      game.loads = game.loads.map((it) => (it === load ? { ...it, late: true } : it))
      report?.(result(`Overdue: ${load.name}.`))
      offend(context, load)
    }
  }
}

export function deliver({ game, report }: ActionContext): void {
  const due = game.loads.filter(({ to }) => to === game.at)
  game.loads = game.loads.filter(({ to }) => to !== game.at)
  for (const { name, kind, pays, dice, delivery } of due) {
    game.tally.delivered++
    if (kind === 'contraband') game.tally.smuggled++
    if (delivery !== undefined) game.delivered = [...game.delivered, delivery]
    if (dice) {
      const effect = { kind: 'credits', amount: pays, dice } as const
      next(game, { at: 'effect', effect, source: { table: kind, name: `Sale of ${name}` } })
    } else game.credits += pays
    report?.(result(`Delivered: ${name}${dice || pays === 0 ? '' : `, for ${creditsText(pays)}`}.`))
  }
}
