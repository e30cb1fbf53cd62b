// What makes each of a tactic's moves what it is. Its rule is in engine/enemy-moves.ts.
import * as z from 'zod'
import { fields, isObject, oneOf, optionByKey } from '../../../format/fields'
import { keyList, nameList } from './script-fields'

/** A file has one of these as a word. */
export const PLAIN_MOVES = ['hold', 'approach', 'flee', 'skirmish'] as const
/** A file has one of these as the key of its sections: `{ "goTo": "K" }`. */
const ROUTED_MOVES = ['goTo', 'patrol'] as const

export type RoutedMoveKind = (typeof ROUTED_MOVES)[number]
export type MoveKind = (typeof PLAIN_MOVES)[number] | RoutedMoveKind

const plainMove = z.enum(PLAIN_MOVES)
const routedMoves = { goTo: fields({ goTo: z.string() }), patrol: fields({ patrol: nameList }) }
export const move = oneOf([plainMove, ...ROUTED_MOVES.map((kind) => routedMoves[kind])], (value) =>
  isObject(value)
    ? (optionByKey<(typeof routedMoves)[RoutedMoveKind]>(routedMoves, value) ??
      `must have either ${keyList(ROUTED_MOVES)}`)
    : plainMove,
)

export type Move = z.infer<typeof move>

interface MoveTraits {
  /** As an order, in a sentence. */
  verb: string
  /** For the tactic's form, where the verb does not say enough. */
  meaning?: string
  /** Whether it never moves, picks its step so as to attack, or goes its own way. */
  manner: 'stays' | 'hunts' | 'roams'
  route?: Route
}

interface Route {
  label: string
  /** One section, or a list of them. */
  shape: 'one' | 'route'
}

export const MOVE_TRAITS: Record<MoveKind, MoveTraits> & Record<RoutedMoveKind, { route: Route }> =
  {
    hold: { verb: 'hold', manner: 'stays' },
    approach: {
      verb: 'approach',
      meaning: 'It closes in until its attack reaches a Hero.',
      manner: 'hunts',
    },
    flee: { verb: 'flee', manner: 'roams' },
    skirmish: {
      verb: 'skirmish',
      meaning: 'It keeps as far off as it can while its attack still reaches.',
      manner: 'hunts',
    },
    goTo: { verb: 'go to', manner: 'roams', route: { label: 'Destination', shape: 'one' } },
    patrol: { verb: 'patrol', manner: 'roams', route: { label: 'Patrol route', shape: 'route' } },
  }

export const moveKindOf = (move: Move = 'hold'): MoveKind =>
  typeof move === 'string' ? move : ROUTED_MOVES.find((kind) => kind in move)!

export const moveTraitsOf = (move?: Move): MoveTraits => MOVE_TRAITS[moveKindOf(move)]

/** A routed move's sections, as its file has them. */
export function routeOf(move?: Move): string | string[] | undefined {
  if (typeof move !== 'object') return undefined
  return (move as Partial<Record<MoveKind, string | string[]>>)[moveKindOf(move)]
}

export const waypointsOf = (move?: Move): string[] => [routeOf(move) ?? []].flat()
