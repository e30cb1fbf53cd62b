import type { Game } from './game'

/** Written out in the order of `Game`, so that every game has one shape and the engine stays fast. */
export function copyGame(game: Game): Game {
  const { usesFormat2 } = game.mission
  return {
    mission: game.mission,
    random: game.random.copy(),
    routes: game.routes,
    round: game.round,
    roundsSurvived: game.roundsSurvived,
    phase: game.phase,
    outcome: game.outcome,
    ending: game.ending,
    win: game.win,
    section: game.section.slice(),
    health: game.health.slice(),
    standing: game.standing.slice(),
    waypoint: game.waypoint.slice(),
    crowd: game.crowd.slice(),
    spent: game.spent,
    left: game.left.slice(),
    done: game.done.slice(),
    trackers: game.trackers.slice(),
    fired: game.fired.slice(),
    statuses: usesFormat2 ? game.statuses.slice() : game.statuses,
    terrain: usesFormat2 ? game.terrain.slice() : game.terrain,
    type: usesFormat2 ? game.type.slice() : game.type,
    home: usesFormat2 ? game.home.slice() : game.home,
    extra: usesFormat2 ? game.extra.slice() : game.extra,
    due: usesFormat2 ? game.due.slice() : game.due,
  }
}

/** Makes one game of a mission the same as another, but for its dice. It is several times as quick as a copy. */
export function overwrite(game: Game, from: Game): void {
  game.routes = from.routes
  game.round = from.round
  game.roundsSurvived = from.roundsSurvived
  game.phase = from.phase
  game.outcome = from.outcome
  game.ending = from.ending
  game.win = from.win
  game.spent = from.spent
  const { section, health, standing, waypoint, crowd, left, done, trackers, fired } = from
  for (let at = 0; at < section.length; at++) {
    game.section[at] = section[at]
    game.health[at] = health[at]
    game.standing[at] = standing[at]
    game.waypoint[at] = waypoint[at]
  }
  for (let at = 0; at < crowd.length; at++) game.crowd[at] = crowd[at]
  for (let at = 0; at < left.length; at++) game.left[at] = left[at]
  for (let at = 0; at < done.length; at++) game.done[at] = done[at]
  for (let at = 0; at < trackers.length; at++) game.trackers[at] = trackers[at]
  for (let at = 0; at < fired.length; at++) game.fired[at] = fired[at]
  if (!from.mission.usesFormat2) return
  refill(game.statuses, from.statuses)
  refill(game.terrain, from.terrain)
  refill(game.type, from.type)
  refill(game.home, from.home)
  refill(game.extra, from.extra)
  refill(game.due, from.due)
}

function refill(list: number[], from: readonly number[]): void {
  for (let at = 0; at < from.length; at++) list[at] = from[at]
}
