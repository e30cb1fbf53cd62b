// What the standard bot fears. Every cost is a share of the cost of losing the game.
import { isStanding, type Game, type HeroState } from '../engine/game'
import { enemyWeapon } from '../engine/turn'
import { chanceOf, chanceOfGoingFirst, diceFor, targetFor, woundsFrom } from '../model/numbers'
import type { Weapon } from '../model/schema'

export const TURN = 0.02
/** Of having 0, 1, 2 and 3 wounds. */
export const WOUND_COSTS = [0, 0.2, 0.5, 1]
/** Of no longer having it. */
export const DETONATOR = 0.04
export const GOING_LAST = 1 - chanceOfGoingFirst(1)

/** What of a Hero bears on a fight. */
export type Kit = Pick<HeroState, 'wounds' | 'blaster' | 'sabre' | 'detonators'>

export const chanceToBeat = (game: Game, wounds: number, target: number): number =>
  chanceOf(diceFor(wounds), target + game.station.margin)

/** The expected cost of one attack by an enemy with so many wounds. */
export function harm(
  game: Game,
  kit: Kit,
  enemy: number,
  distance: number,
  wounds = game.enemyWounds[enemy],
): number {
  const weapon = enemyWeapon(game.station.enemies[enemy], distance)
  if (!weapon) return 0
  const after = weapon === 'sabre' ? 1 : WOUND_COSTS[kit.wounds + 1]
  return chanceToBeat(game, wounds, targetFor(weapon, distance)) * (after - WOUND_COSTS[kit.wounds])
}

/** The expected cost of one attack by each enemy that can see the space. */
export function fireAt(game: Game, kit: Kit, space: number): number {
  let cost = 0
  for (const { enemy, distance } of game.layout.threats(space)) {
    if (isStanding(game, enemy)) cost += harm(game, kit, enemy, distance)
  }
  return cost
}

interface Duel {
  enemy: number
  distance: number
  /** From all the enemies in view, this one too. */
  fire: number
}

/** The expected cost of attacking with one weapon, from the Hero's turn until the enemy falls. */
export function duelCost(game: Game, kit: Kit, duel: Duel, weapon: Weapon | 'detonator'): number {
  const { enemy, distance, fire } = duel
  const hit = chanceToBeat(game, kit.wounds, targetFor(weapon, distance))
  const { lives } = game.station.enemies[enemy]
  const dealt = woundsFrom(weapon, lives)
  const others = fire - harm(game, kit, enemy, distance)
  const eachTry = TURN + others + (weapon === 'detonator' ? DETONATOR : 0)
  if (hit === 0) return Infinity
  let cost = 0
  for (let wounds = game.enemyWounds[enemy], first = true; wounds < lives; wounds += dealt) {
    const answer = harm(game, kit, enemy, distance, wounds)
    cost += (eachTry + (1 - hit) * answer) / hit + (first ? 0 : answer)
    first = false
  }
  return cost
}

export function leastDuelCost(game: Game, kit: Kit, duel: Duel): number {
  return Math.min(
    kit.blaster ? duelCost(game, kit, duel, 'blaster') : Infinity,
    kit.sabre && duel.distance === 1 ? duelCost(game, kit, duel, 'sabre') : Infinity,
    kit.detonators > 0 ? duelCost(game, kit, duel, 'detonator') : Infinity,
  )
}
