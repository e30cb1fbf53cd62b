// The parts of a level that say what happens when: conditions, tactics, events and objectives.
import * as z from 'zod'
import { LIMITS, RANGES } from '../../../base/limits'
import { listed } from '../../../base/text'
import { fields, isObject, oneOf, optionByKey, whole } from '../../../format/fields'
import { mustBeOneOf } from '../../../format/validate'
import { LINK_STATES, sectionPair } from '../../../map/schema'
import { PLAIN_MOVES, ROUTED_MOVES, type RoutedMoveKind } from './move-kinds'

export const TARGETS = ['nearest', 'weakest', 'strongest', 'none'] as const

/** For rounds, distances and thresholds, which the rules do not bound. */
export const COUNT = { min: 0, max: 1_000_000 }
export const TRACKER_CHANGE = { min: -COUNT.max, max: COUNT.max }

const names = z.array(z.string())
const count = whole(COUNT)

export interface Condition {
  round?: number
  heroIn?: string[]
  enemyIn?: string[]
  done?: string
  defeated?: string
  wounded?: { name: string; healthAtMost: number }
  enemiesAtMost?: number
  tracker?: { name: string; atLeast: number }
  healthAtMost?: number
  heroWithin?: number
  any?: Condition[]
  all?: Condition[]
  not?: Condition
}

const nested = z.lazy(() => condition)

export const condition: z.ZodType<Condition> = fields({
  round: count.optional(),
  heroIn: names.optional(),
  enemyIn: names.optional(),
  done: z.string().optional(),
  defeated: z.string().optional(),
  wounded: fields({ name: z.string(), healthAtMost: count }).optional(),
  enemiesAtMost: whole({ min: 0, max: LIMITS.enemies }).optional(),
  tracker: fields({ name: z.string(), atLeast: count }).optional(),
  healthAtMost: count.optional(),
  heroWithin: count.optional(),
  any: z.array(nested).optional(),
  all: z.array(nested).optional(),
  not: nested.optional(),
})

const keyList = (keys: readonly string[]) =>
  listed(
    keys.map((key) => `\`${key}\``),
    'or',
  )

const plainMove = z.enum(PLAIN_MOVES)
const routedMoves = { goTo: fields({ goTo: z.string() }), patrol: fields({ patrol: names }) }
const move = oneOf([plainMove, ...ROUTED_MOVES.map((kind) => routedMoves[kind])], (value) =>
  isObject(value)
    ? (optionByKey<(typeof routedMoves)[RoutedMoveKind]>(routedMoves, value) ??
      `must have either ${keyList(ROUTED_MOVES)}`)
    : plainMove,
)

export const tactic = fields({
  when: condition.optional(),
  move: move.optional(),
  target: z.enum(TARGETS).optional(),
  attack: z.string().optional(),
})

const effects = {
  say: fields({ say: z.string() }),
  spawn: fields({ spawn: z.string() }),
  remove: fields({ remove: z.string() }),
  link: fields({ link: sectionPair, state: z.enum(LINK_STATES) }),
  damage: fields({ damage: whole(RANGES.amount), sections: names }),
  heal: fields({ heal: whole(RANGES.amount), sections: names }),
  tracker: fields({ tracker: z.string(), add: whole(TRACKER_CHANGE) }),
  lose: fields({ lose: z.string() }),
}
const effect = oneOf(
  Object.values(effects),
  (value) =>
    optionByKey<(typeof effects)[EffectKind]>(effects, value) ??
    `must have exactly one of ${keyList(Object.keys(effects))}`,
)

export const event = fields({
  name: z.string().optional(),
  when: condition.optional(),
  then: z.array(effect),
  repeat: z.boolean().optional(),
  secret: z.boolean().optional(),
})

const everyoneOrAnyone = z.enum(['all', 'any'])
const who = oneOf([everyoneOrAnyone, names], (value) =>
  Array.isArray(value) ? names : everyoneOrAnyone,
)

export const objective = z.discriminatedUnion(
  'kind',
  [
    fields({ kind: z.literal('defeat'), enemies: names.optional() }),
    fields({ kind: z.literal('reach'), sections: names, heroes: who.optional() }),
    fields({ kind: z.literal('task'), task: z.string() }),
    fields({ kind: z.literal('survive'), rounds: count }),
  ],
  { error: mustBeOneOf(['defeat', 'reach', 'task', 'survive']) },
)

export type Move = z.infer<typeof move>
export type Target = (typeof TARGETS)[number]
export type Tactic = z.infer<typeof tactic>
export type EffectKind = keyof typeof effects
export type Effect = z.infer<typeof effect>
export type LevelEvent = z.infer<typeof event>
export type Objective = z.infer<typeof objective>
