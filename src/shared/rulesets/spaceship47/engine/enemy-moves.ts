import { distanceToHeroes, hasRoom, travelOf, type Game } from './game'
import type { EnemyMove, MoveReason } from './happenings'
import type { MissionTactic } from './mission'
import { heroesInReach } from './reach'

const NO_TIE: number[] = []

const stay = (to: number, reason: MoveReason): EnemyMove => ({
  to,
  reason,
  distance: 0,
  tied: NO_TIE,
})

/** Where an enemy goes, and why. A patrol's count moves on here. */
export function chooseMove(game: Game, enemy: number, tactic: MissionTactic): EnemyMove {
  return tactic.move === 'hold'
    ? stay(game.section[enemy], 'holds')
    : chooseStep(game, enemy, tactic)
}

function chooseStep(
  game: Game,
  enemy: number,
  { move, waypoints, attack }: MissionTactic,
): EnemyMove {
  const from = game.section[enemy]
  const travel = travelOf(game, enemy)
  // In the order that breaks ties: staying, then by letter.
  const choices = [from]
  for (const { to, physique } of game.routes.exits(from)) {
    if ((physique === 0 || travel === 'agile') && hasRoom(game, to)) choices.push(to)
  }
  const toHeroes = (section: number) => distanceToHeroes(game, section, travel)
  const canAttackFrom = (section: number) => heroesInReach(game, attack, section).length > 0

  if (typeof move !== 'string') {
    if (waypoints.length === 0) return stay(from, 'holds')
    const current = () => waypoints[game.waypoint[enemy] % waypoints.length]
    if ('patrol' in move && current() === from) game.waypoint[enemy]++
    const waypoint = current()
    const toWaypoint = (section: number) => game.routes.distances(section, travel)[waypoint]
    return { ...best(choices, toWaypoint, Math.min, 'towards-waypoint'), waypoint }
  }
  if (move === 'flee') return best(choices, toHeroes, Math.max, 'further')
  if (move === 'skirmish') {
    const firingPositions = choices.filter(canAttackFrom)
    if (firingPositions.length > 0) {
      return best(firingPositions, toHeroes, Math.max, 'further-in-reach')
    }
  }
  return canAttackFrom(from) ? stay(from, 'in-reach') : best(choices, toHeroes, Math.min, 'nearer')
}

function best(
  choices: number[],
  measure: (section: number) => number,
  pick: (...distances: number[]) => number,
  reason: MoveReason,
): EnemyMove {
  const distances = choices.map(measure)
  const distance = pick(...distances)
  const [to, ...tied] = choices.filter((_, index) => distances[index] === distance)
  return { to, reason, distance, tied }
}
