import type { Random } from '../../../base/dice/random'
import { NO_ROUTE, type Routes, type Travel } from '../../../map/routes'
import type { Outcome } from '../../../play/rules'
import type { Mission } from './mission'

export const OFF_MAP = -1

export type Phase = 'movement' | 'action'
export type Standing = 'in-play' | 'in-reserve' | 'called'

export type Ending =
  | { cause: 'objectives' }
  | { cause: 'party-defeated' }
  | { cause: 'event'; text: string }
  | { cause: 'tracker'; tracker: number }

/** Everything that changes in play. Lists are by creature, section, task, tracker or event number. */
export interface Game {
  readonly mission: Mission
  random: Random
  routes: Routes
  round: number
  roundsSurvived: number
  phase: Phase
  outcome: Outcome
  /** Set by a `lose` effect a moment before the outcome is. */
  ending: Ending | undefined
  section: number[]
  health: number[]
  standing: Standing[]
  /** How far each creature has come on its patrol. */
  waypoint: number[]
  /** How many creatures are in each section. */
  crowd: number[]
  /** A bit for each Hero who has moved, or acted, in this phase. */
  spent: number
  /** How often each carried weapon has been used. */
  used: number[]
  done: boolean[]
  trackers: number[]
  fired: boolean[]
}

/** Written out in the order of `Game`, so that every game has one shape and the engine stays fast. */
export function copyGame(game: Game): Game {
  return {
    mission: game.mission,
    random: game.random.copy(),
    routes: game.routes,
    round: game.round,
    roundsSurvived: game.roundsSurvived,
    phase: game.phase,
    outcome: game.outcome,
    ending: game.ending,
    section: game.section.slice(),
    health: game.health.slice(),
    standing: game.standing.slice(),
    waypoint: game.waypoint.slice(),
    crowd: game.crowd.slice(),
    spent: game.spent,
    used: game.used.slice(),
    done: game.done.slice(),
    trackers: game.trackers.slice(),
    fired: game.fired.slice(),
  }
}

export function hasRoom(game: Game, section: number): boolean {
  return game.crowd[section] < game.mission.board.spaces[section]
}

/** Puts a creature in a section, or OFF_MAP. */
export function put(game: Game, creature: number, section: number): void {
  const from = game.section[creature]
  if (from !== OFF_MAP) game.crowd[from]--
  if (section !== OFF_MAP) game.crowd[section]++
  game.section[creature] = section
}

export const isSpent = (game: Game, hero: number): boolean => (game.spent & (1 << hero)) !== 0

/** Heroes in order, then enemies in order. No section may be given twice. */
export function creaturesIn(game: Game, sections: readonly number[]): number[] {
  const creatures: number[] = []
  for (let creature = 0; creature < game.section.length; creature++) {
    for (let index = 0; index < sections.length; index++) {
      if (sections[index] === game.section[creature]) creatures.push(creature)
    }
  }
  return creatures
}

export function enemiesOnMap(game: Game): number {
  let count = 0
  for (let enemy = game.mission.heroCount; enemy < game.section.length; enemy++) {
    if (game.section[enemy] !== OFF_MAP) count++
  }
  return count
}

export function usesLeft(game: Game, hero: number, weapon: number): number {
  const { arms, firstWeapon } = game.mission.heroes[hero]
  return arms[weapon].uses - game.used[firstWeapon + weapon]
}

export function travelOf({ mission }: Game, enemy: number): Travel {
  return mission.enemies[enemy - mission.heroCount].type.agile ? 'agile' : 'plain'
}

export function distanceToHeroes(game: Game, from: number, travel: Travel): number {
  let least = NO_ROUTE
  for (let hero = 0; hero < game.mission.heroCount; hero++) {
    const section = game.section[hero]
    if (section !== OFF_MAP) least = Math.min(least, game.routes.distancesTo(section, travel)[from])
  }
  return least
}
