import * as z from 'zod'
import { fields } from '../../../format/fields'
import { mustBeOneOf } from '../../../format/validate'
import { gameHeadingOf, gameRecord } from '../../../level/heading'
import { deed } from '../../../play/dice-actions'
import { levelSchema, RULESET } from './schema'

const name = z.string()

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
  ...gameHeadingOf(RULESET),
  heroes: z.array(name).optional(),
  ...gameRecord.shape,
  actions: z.array(action).default(() => []),
  level: levelSchema.optional(),
})

export type Action = z.infer<typeof action>
export type SavedGame = z.infer<typeof savedGameSchema>
