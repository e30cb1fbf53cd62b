import { Refusal } from '../../../play/rules'
import type { TableId } from '../model/terms'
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
  /** A `deed` is the player's, a `roll` has dice, and a `result` follows from the line before. */
  kind: 'day' | 'deed' | 'roll' | 'result' | 'end'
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

export const deed = (text: string): GameEvent => ({ kind: 'deed', text })
export const result = (text: string): GameEvent => ({ kind: 'result', text })

export const SIDES = 6

export function throwDie(context: ActionContext): number {
  const rolled = (context.rolled ??= [])
  // The die is thrown even when overruled, so that later rolls are the same in a replay.
  const thrown = 1 + context.game.random.below(SIDES)
  const face = context.forced?.[rolled.length] ?? thrown
  if (!Number.isInteger(face) || face < 1 || face > SIDES) {
    throw new Refusal(`A die shows 1 to ${SIDES}, not ${face}.`)
  }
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
