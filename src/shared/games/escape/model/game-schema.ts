import * as z from 'zod'
import { fields, whole } from '../../../format/fields'
import { format, mustBeOneOf } from '../../../format/validate'
import { gameRecord } from '../../../level/heading'
import { levelSchema, RULESET } from './schema'

const name = z.string()
const note = z.string().optional()
/** Die faces, used in order. The seed supplies any that are left out. */
const rolls = z.array(whole({ min: 1, max: 6 })).optional()

const deed = <Do extends string, Shape extends z.ZodRawShape>(what: Do, shape: Shape) =>
  fields({ do: z.literal(what), ...shape, rolls, note })

// Turns go in a fixed order, so no action names its Hero.
const deeds = [
  deed('walk', {}),
  deed('run', {}),
  deed('flee', {}),
  deed('move', { to: name }),
  deed('wait', {}),
  deed('initiative', {}),
  deed('shoot', { enemy: name }),
  deed('strike', { enemy: name }),
  deed('throw', { enemy: name }),
  deed('medpac', {}),
  deed('hotwire', { to: name }),
  deed('repair', { space: name }),
  deed('hack', { computer: name }),
  deed('enemy-initiative', { enemy: name }),
  deed('enemy-attack', { enemy: name }),
] as const

const action = z.discriminatedUnion('do', deeds, {
  error: mustBeOneOf(deeds.map(({ shape }) => shape.do.value)),
})

export const savedGameSchema = fields({
  $schema: z.string().optional(),
  format,
  ruleset: z.literal(RULESET),
  seed: z.int({ error: 'must be a whole number' }).optional(),
  heroes: z.array(name).optional(),
  ...gameRecord.shape,
  actions: z.array(action).default(() => []),
  level: levelSchema.optional(),
})

export type Action = z.infer<typeof action>
export type SavedGame = z.infer<typeof savedGameSchema>
