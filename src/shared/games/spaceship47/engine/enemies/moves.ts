import type { MoveKind } from '../../model/move-kinds'
import type { EnemyMove, MoveReason } from '../events'
import { NO_ONE, OFF_MAP, type Game, type MissionTactic, type Mover } from '../game'
import { distanceToHeroes, hasRoom, travelOf } from '../position'
import { heroesInReach } from '../reach'

const hold: Mover = (game, enemy) => stay(game.section[enemy], 'holds')

const approach: Mover = (game, enemy, tactic) =>
  heroesInReach(game, tactic, game.section[enemy]).length > 0
    ? stay(game.section[enemy], 'in-reach')
    : best(stepsOf(game, enemy), toHeroes(game, enemy), Math.min, 'nearer')

const flee: Mover = (game, enemy) =>
  best(stepsOf(game, enemy), toHeroes(game, enemy), Math.max, 'further')

const skirmish: Mover = (game, enemy, tactic) => {
  const firingPositions = stepsOf(game, enemy).filter(
    (section) => heroesInReach(game, tactic, section).length > 0,
  )
  return firingPositions.length > 0
    ? best(firingPositions, toHeroes(game, enemy), Math.max, 'further-in-reach')
    : approach(game, enemy, tactic)
}

const goTo: Mover = (game, enemy, tactic) => {
  const waypoint = waypointOf(game, enemy, tactic)
  if (waypoint === undefined) return hold(game, enemy, tactic)
  const distances = game.routes.distancesTo(waypoint, travelOf(game, enemy))
  const toWaypoint = (section: number) => distances[section]
  return { ...best(stepsOf(game, enemy), toWaypoint, Math.min, 'towards-waypoint'), waypoint }
}

const patrol: Mover = (game, enemy, tactic) => {
  if (waypointOf(game, enemy, tactic) === game.section[enemy]) game.waypoint[enemy]++
  return goTo(game, enemy, tactic)
}

const hunt: Mover = (game, enemy, tactic) => {
  const { quarry } = tactic
  if (quarry === NO_ONE || game.section[quarry] === OFF_MAP) return approach(game, enemy, tactic)
  const from = game.section[enemy]
  if (heroesInReach(game, tactic, from).includes(quarry)) return stay(from, 'quarry-in-reach')
  const waypoint = game.section[quarry]
  const distances = game.routes.distancesTo(waypoint, travelOf(game, enemy))
  return {
    ...best(stepsOf(game, enemy), (it) => distances[it], Math.min, 'towards-quarry'),
    waypoint,
  }
}

export const MOVERS: Record<MoveKind, Mover> = {
  hold,
  approach,
  flee,
  skirmish,
  goTo,
  patrol,
  hunt,
}

const NO_TIE: number[] = []

export const stay = (to: number, reason: MoveReason): EnemyMove => ({
  to,
  reason,
  distance: 0,
  tied: NO_TIE,
})

function waypointOf(game: Game, enemy: number, tactic: MissionTactic): number | undefined {
  const waypoints = tactic.waypoints ?? game.mission.creatures[enemy].route
  return waypoints.length > 0 ? waypoints[game.waypoint[enemy] % waypoints.length] : undefined
}

/** Where it could end its move, in the order that breaks ties: staying, then by letter. */
function stepsOf(game: Game, enemy: number): number[] {
  const from = game.section[enemy]
  const isAgile = travelOf(game, enemy) === 'agile'
  const choices = [from]
  for (const { to, physique } of game.routes.exits(from)) {
    if ((physique === 0 || isAgile) && hasRoom(game, to)) choices.push(to)
  }
  return choices
}

function toHeroes(game: Game, enemy: number): (section: number) => number {
  const travel = travelOf(game, enemy)
  return (section) => distanceToHeroes(game, section, travel)
}

function best(
  choices: number[],
  measure: (section: number) => number,
  pick: (a: number, b: number) => number,
  reason: MoveReason,
): EnemyMove {
  const move = { to: choices[0], reason, distance: measure(choices[0]), tied: NO_TIE }
  for (let index = 1; index < choices.length; index++) {
    const distance = measure(choices[index])
    if (distance === move.distance) move.tied = [...move.tied, choices[index]]
    else if (pick(distance, move.distance) === distance) {
      move.to = choices[index]
      move.distance = distance
      move.tied = NO_TIE
    }
  }
  return move
}
