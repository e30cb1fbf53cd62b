// Actions that record the faces of their six-sided dice, in files and in the engines.
import * as z from 'zod'
import type { Random } from '../base/dice/random'
import { counted } from '../base/text'
import { fields, whole } from '../format/fields'
import { Refusal } from './rules'

export const SIDES = 6

/** The schema of one kind of action. */
export const actionSchema = <Do extends string, Shape extends z.ZodRawShape>(
  what: Do,
  shape: Shape,
) =>
  fields({
    do: z.literal(what),
    ...shape,
    /** Die faces, used in order. The seed supplies any that are left out. */
    rolls: z.array(whole({ min: 1, max: SIDES })).optional(),
    note: z.string().optional(),
  })

/** The face of the next die, unless it is `forced`. @throws Refusal */
export function nextFace(random: Random, forced?: number): number {
  // The die is thrown even when overruled, so that later rolls are the same in a replay.
  const thrown = 1 + random.below(SIDES)
  const face = forced ?? thrown
  if (Number.isInteger(face) && face >= 1 && face <= SIDES) return face
  throw new Refusal(`A die shows 1 to ${SIDES}, not ${face}.`)
}

/** The action with the faces that it rolled. @throws Refusal if more were forced than it took. */
export function withRolls<Action>(
  action: Action,
  { forced = [], rolled = [] }: { forced?: readonly number[]; rolled?: number[] },
  diceText = (dice: number) => counted(dice, 'die', 'dice'),
) {
  if (forced.length <= rolled.length)
    return rolled.length > 0 ? { ...action, rolls: rolled } : action
  const dice = rolled.length > 0 ? `only ${diceText(rolled.length)}` : 'no dice'
  throw new Refusal(`That takes ${dice}, not ${forced.length}.`)
}
