import * as z from 'zod'
import { fields, oneOf, whole } from '../../level/fields'
import { gameRecord } from '../../level/heading'
import { format, mustBeOneOf } from '../../level/validate'
import { levelSchema, RULESET } from './schema'
import { COUNT } from './script-schema'

const name = z.string()
const names = z.array(name)
const rolls = names.optional()
const note = z.string().optional()
const target = oneOf([name, names], (value) => (Array.isArray(value) ? names : name))

const arrangement = fields({
  do: z.literal('arrange'),
  round: whole({ ...COUNT, min: 1 }).optional(),
  creatures: z.array(fields({ name, section: name.optional(), health: whole(COUNT) })).optional(),
  trackers: z.array(fields({ name, value: whole(COUNT) })).optional(),
  done: names.optional(),
  fired: names.optional(),
  rolls,
  note,
})

const action = z.discriminatedUnion(
  'do',
  [
    fields({ do: z.literal('move'), hero: name, to: name, rolls, note }),
    fields({ do: z.literal('attack'), hero: name, weapon: name, target, rolls, note }),
    fields({ do: z.literal('task'), hero: name, task: name, rolls, note }),
    fields({ do: z.literal('end-phase'), rolls, note }),
    arrangement,
  ],
  { error: mustBeOneOf(['move', 'attack', 'task', 'end-phase', 'arrange']) },
)

export const savedGameSchema = fields({
  $schema: z.string().optional(),
  format,
  ruleset: z.literal(RULESET),
  seed: z.int({ error: 'must be a whole number' }).optional(),
  heroes: names.optional(),
  ...gameRecord.shape,
  actions: z.array(action).default(() => []),
  level: levelSchema.optional(),
})

export type Action = z.infer<typeof action>
export type Arrangement = z.infer<typeof arrangement>
/** An action that the rules offer. */
export type PlayAction = Exclude<Action, Arrangement>
export type SavedGame = z.infer<typeof savedGameSchema>
