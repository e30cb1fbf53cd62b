import * as z from 'zod'
import { RANGES } from '../../../base/limits'
import { fields, oneOf, whole } from '../../../format/fields'
import { mustBeOneOf } from '../../../format/validate'
import { gameHeadingOf, gameRecord } from '../../../level/heading'
import { levelSchema, RULESET } from './schema'
import { COUNT } from './script-fields'

const name = z.string()
const names = z.array(name)
const rolls = names.optional()
const note = z.string().optional()
const die = fields({
  colour: z.enum(['black', 'white', 'red']),
  face: whole({ ...RANGES.dieSides, min: 1 }),
})
/** Each roll's throws, where they were made on an earlier version of the level. Only the log uses them. */
const dice = z.array(z.array(z.array(die))).optional()
const target = oneOf([name, names], (value) => (Array.isArray(value) ? names : name))

const arrangement = fields({
  do: z.literal('arrange'),
  round: whole({ ...COUNT, min: 1 }).optional(),
  creatures: z
    .array(
      fields({
        name,
        section: name.optional(),
        health: whole(COUNT),
        statuses: z.array(fields({ name, count: whole(RANGES.rate) })).optional(),
      }),
    )
    .optional(),
  terrain: z.array(fields({ name, sections: names })).optional(),
  trackers: z.array(fields({ name, value: whole(COUNT) })).optional(),
  done: names.optional(),
  fired: names.optional(),
  rolls,
  dice,
  note,
})

const action = z.discriminatedUnion(
  'do',
  [
    fields({ do: z.literal('move'), hero: name, to: name, rolls, dice, note }),
    fields({ do: z.literal('attack'), hero: name, weapon: name, target, rolls, dice, note }),
    fields({ do: z.literal('task'), hero: name, task: name, rolls, dice, note }),
    fields({
      do: z.literal('power'),
      hero: name,
      power: name,
      target: name.optional(),
      rolls,
      dice,
      note,
    }),
    fields({ do: z.literal('clear'), hero: name, terrain: name, section: name, rolls, dice, note }),
    fields({ do: z.literal('end-phase'), rolls, dice, note }),
    /** The Hero lets the phase go by, but may still act until it ends. */
    fields({ do: z.literal('pass'), hero: name, rolls, dice, note }),
    arrangement,
  ],
  {
    error: mustBeOneOf([
      'move',
      'attack',
      'task',
      'power',
      'clear',
      'end-phase',
      'pass',
      'arrange',
    ]),
  },
)

export const savedGameSchema = fields({
  ...gameHeadingOf(RULESET),
  heroes: names.optional(),
  /** For the checkpoint that begins round 1. */
  rolls,
  ...gameRecord.shape,
  actions: z.array(action).default(() => []),
  level: levelSchema.optional(),
})

export type Action = z.infer<typeof action>
export type Arrangement = z.infer<typeof arrangement>
/** An action that the rules offer. */
export type PlayAction = Exclude<Action, { do: 'arrange' | 'pass' }>
export type SavedGame = z.infer<typeof savedGameSchema>
