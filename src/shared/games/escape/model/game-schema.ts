import * as z from 'zod'
import { fields } from '../../../format/fields'
import { mustBeOneOf } from '../../../format/validate'
import { gameHeadingOf, gameRecord } from '../../../level/heading'
import { actionSchema } from '../../../play/dice-actions'
import { levelSchema, RULESET } from './schema'

const name = z.string()

// Turns go in a fixed order, so no action names its Hero.
const actions = [
  actionSchema('walk', {}),
  actionSchema('run', {}),
  actionSchema('flee', {}),
  actionSchema('move', { to: name }),
  actionSchema('wait', {}),
  actionSchema('initiative', {}),
  actionSchema('shoot', { enemy: name }),
  actionSchema('strike', { enemy: name }),
  actionSchema('throw', { enemy: name }),
  actionSchema('medpac', {}),
  actionSchema('hotwire', { to: name }),
  actionSchema('repair', { space: name }),
  actionSchema('hack', { computer: name }),
  actionSchema('enemy-initiative', { enemy: name }),
  actionSchema('enemy-attack', { enemy: name }),
] as const

const action = z.discriminatedUnion('do', actions, {
  error: mustBeOneOf(actions.map(({ shape }) => shape.do.value)),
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
