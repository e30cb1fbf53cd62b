import { nextFace } from '../../../play/dice-actions'
import type { TableId } from '../model/tables'
import type { Cause, Game } from './game'

export interface Modifier {
  why: string
  amount: number
}

export interface Thrown {
  faces: number[]
  modifiers: Modifier[]
  /** A random pick has none. */
  total?: number
  needs?: number
}

export interface GameEvent {
  /** An `action` is the player's, a `roll` has dice, and a `result` follows from the line before. */
  kind: 'day' | 'action' | 'roll' | 'result' | 'end'
  text: string
  roll?: Thrown
  /** The row that came up, once Luck has had its say. */
  row?: { table: TableId; index: number }
}

export type Listener = (event: GameEvent) => void

/** One action being resolved: the game, who is listening, and what the dice must say. */
export interface ActionContext {
  game: Game
  /** Called as `report?.(…)`, so that nothing is put into words for a bot. */
  report?: Listener
  /** Faces to use in place of the dice. */
  forced?: readonly number[]
  /** Receives the faces. No action makes more than one roll. */
  rolled?: number[]
}

export const action = (text: string): GameEvent => ({ kind: 'action', text })
export const result = (text: string): GameEvent => ({ kind: 'result', text })

export function throwDie(context: ActionContext): number {
  const rolled = (context.rolled ??= [])
  const face = nextFace(context.game.random, context.forced?.[rolled.length])
  rolled.push(face)
  return face
}

export const CAUSE_TEXTS: Record<Cause, string> = {
  time: 'The days ran out',
  captain: 'The captain died',
  power: 'All power failed in space',
  air: 'The air ran out',
  destroyed: 'The ship was destroyed',
  resigned: 'The captain gave up',
}

export function lose({ game, report }: ActionContext, cause: Cause): void {
  game.outcome = 'lost'
  game.cause = cause
  report?.({ kind: 'end', text: `${CAUSE_TEXTS[cause]}. The scenario is lost.` })
}
