// What makes each of a tactic's moves what it is. Its rule is in engine/enemies/moves.ts.
import * as z from 'zod'
import { fields, isObject, oneOf, optionByKey } from '../../../format/fields'
import { keyList, nameList } from './script-fields'

/** A file has one of these as a word. A bare `patrol` follows each enemy's own route. */
export const PLAIN_MOVES = ['hold', 'approach', 'flee', 'skirmish', 'patrol'] as const
/** A file has one of these as the key of what it names: `{ "goTo": "K" }`. */
const ROUTED_MOVES = ['goTo', 'patrol', 'hunt'] as const

export type RoutedMoveKind = (typeof ROUTED_MOVES)[number]
export type MoveKind = (typeof PLAIN_MOVES)[number] | RoutedMoveKind

const plainMove = z.enum(PLAIN_MOVES)
const routedMoves = {
  goTo: fields({ goTo: z.string() }),
  patrol: fields({ patrol: nameList }),
  hunt: fields({ hunt: z.string() }),
}
export const move = oneOf([plainMove, ...ROUTED_MOVES.map((kind) => routedMoves[kind])], (value) =>
  isObject(value)
    ? (optionByKey<(typeof routedMoves)[RoutedMoveKind]>(routedMoves, value) ??
      `must have one of ${keyList(ROUTED_MOVES)}`)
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
  /** One section, a list of them, or a Hero. */
  shape: 'one' | 'route' | 'hero'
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
    hunt: {
      verb: 'hunt',
      meaning: 'It closes in on one Hero, and attacks that one if it can.',
      manner: 'hunts',
      route: { label: 'Quarry', shape: 'hero' },
    },
  }

export const moveKindOf = (move: Move = 'hold'): MoveKind =>
  typeof move === 'string' ? move : ROUTED_MOVES.find((kind) => kind in move)!

export const moveTraitsOf = (move?: Move): MoveTraits => MOVE_TRAITS[moveKindOf(move)]

/** What a routed move names, as its file has it. */
export function routeOf(move?: Move): string | string[] | undefined {
  if (typeof move !== 'object') return undefined
  return (move as Partial<Record<MoveKind, string | string[]>>)[moveKindOf(move)]
}

export const quarryOf = (move?: Move): string | undefined =>
  moveKindOf(move) === 'hunt' ? (routeOf(move) as string) : undefined

/** `own` is the enemy's own route. */
export function waypointsOf(move?: Move, own: string[] = []): string[] {
  if (move === 'patrol') return own
  return quarryOf(move) === undefined ? [routeOf(move) ?? []].flat() : []
}
