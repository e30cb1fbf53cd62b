import { nextFace } from '../../../play/dice-actions'
import { diceFor } from '../model/numbers'
import type { Listener, Roll } from './events'
import type { Game } from './game'

/** One action being resolved: the game, who is listening, and what the dice must say. */
export interface ActionContext {
  game: Game
  report?: Listener
  /** Faces to use in place of the dice. */
  forced?: readonly number[]
  /** Receives the faces. No action rolls more than once. */
  rolled?: number[]
}

export function rollDice(context: ActionContext, dice: number, bonus = 0): Roll {
  const faces: number[] = []
  let total = bonus
  for (let die = 0; die < dice; die++) {
    const face = nextFace(context.game.random, context.forced?.[die])
    faces.push(face)
    total += face
  }
  context.rolled = faces
  return { faces, total }
}

/** Two dice against a target number, or one for the wounded. */
export function rollAgainst(context: ActionContext, wounds: number, target: number): Roll {
  const { faces, total } = rollDice(context, diceFor(wounds))
  const needs = target + context.game.station.margin
  return { faces, total, needs, success: total >= needs }
}
