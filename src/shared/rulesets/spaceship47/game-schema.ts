import * as z from 'zod'
import { fields, oneOf } from '../../level/fields'
import { FORMAT, mustBeOneOf } from '../../level/validate'
import { levelSchema, RULESET } from './schema'

const name = z.string()
const names = z.array(name)
const rolls = names.optional()
const target = oneOf([name, names], (value) => (Array.isArray(value) ? names : name))

const action = z.discriminatedUnion(
  'do',
  [
    fields({ do: z.literal('move'), hero: name, to: name, rolls }),
    fields({ do: z.literal('attack'), hero: name, weapon: name, target, rolls }),
    fields({ do: z.literal('task'), hero: name, task: name, rolls }),
    fields({ do: z.literal('end-phase'), rolls }),
  ],
  { error: mustBeOneOf(['move', 'attack', 'task', 'end-phase']) },
)

export const savedGameSchema = fields({
  format: z.literal(FORMAT),
  ruleset: z.literal(RULESET),
  seed: z.int({ error: 'must be a whole number' }).optional(),
  heroes: names.optional(),
  actions: z.array(action).default(() => []),
  level: levelSchema.optional(),
})

export type Action = z.infer<typeof action>
export type SavedGame = z.infer<typeof savedGameSchema>

export const DEFAULT_SEED = 1
