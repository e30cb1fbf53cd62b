import * as z from 'zod'
import { fields, listOfAtMost, whole } from '../../../format/fields'
import { mustBeOneOf } from '../../../format/validate'
import { gameHeadingOf, gameRecord } from '../../../level/heading'
import { actionSchema } from '../../../play/dice-actions'
import { crewMember, levelSchema, RULESET } from './schema'
import { ACTIVITIES, DARINGS, IMPROVEMENTS, keyed, STATIONS, TURRETS } from './terms'

const name = z.string()

const tally = whole({ min: 0, max: Number.MAX_SAFE_INTEGER })
/** Counted from 1. */
const place = whole({ min: 1, max: 9999 })
/** Those who pool their skill in one roll. */
const who = z.array(name)
/** The systems between the two ends. Without it, the first of the shortest routes is taken. */
const via = z.array(name).optional()
/** How many times +1 is paid for. */
const extra = whole({ min: 0, max: 99 }).optional()

const actions = [
  actionSchema('improve', { what: z.enum(IMPROVEMENTS) }),
  /** Saves the points that are left, or gives up what is left of the day's work. */
  actionSchema('done', {}),
  actionSchema('start', { system: name, name: name.optional() }),
  actionSchema('assign', { member: name, activity: z.enum(ACTIVITIES) }),
  /** Spends the day here. With an `activity`, all who can are assigned to it first. */
  actionSchema('work', { activity: z.enum(ACTIVITIES).optional() }),
  actionSchema('fly', { system: name, via }),
  actionSchema('hire', { member: name }),
  actionSchema('dismiss', { member: name }),
  actionSchema('port-repair', { component: name }),
  actionSchema('collect', { delivery: name, via }),
  actionSchema('jettison', { load: place }),
  actionSchema('repair', { who, component: name, extra }),
  /** Rolls for the cargo, contraband or passage to which they are assigned. */
  actionSchema('seek', { who }),
  actionSchema('heal', { member: name, extra }),
  /** Goods to sell anywhere need a `system`. */
  actionSchema('accept', { system: name.optional(), via }),
  actionSchema('partner', { member: name }),
  actionSchema('buy', {}),
  /** A debt, or the day's costs but for those withheld. */
  actionSchema('pay', { unpaid: who.optional(), skipDocking: z.boolean().optional() }),
  actionSchema('decline', {}),
  actionSchema('run', { daring: z.enum(DARINGS) }),
  actionSchema('shoot', { who }),
  /** Who draws the troopers' fire, among those of the lowest skill. */
  actionSchema('expose', { member: name }),
  actionSchema('station', { member: name, station: z.enum(STATIONS) }),
  actionSchema('fire', { turret: z.enum(TURRETS), fighter: place }),
  /** Ends the turrets' fire for this turn. A gunner who has not fired Prepares. */
  actionSchema('hold', {}),
  /** A roll that nobody chooses to make. */
  actionSchema('roll', {}),
  actionSchema('keep', {}),
  actionSchema('luck', { shift: whole({ min: -12, max: 12 }) }),
  actionSchema('resign', {}),
] as const

const action = z.discriminatedUnion('do', actions, {
  error: mustBeOneOf(actions.map(({ shape }) => shape.do.value)),
})

const list = <Item extends z.ZodType>(item: Item) => z.array(item).default(() => [])

/** An on-going character. It knows systems by their names, since the next map may differ. */
export const carriedSchema = fields({
  name: name.optional(),
  levels: fields(keyed(IMPROVEMENTS, () => tally.optional())).default(() => ({})),
  points: tally.default(0),
  /** Circles. */
  luck: tally.default(0),
  credits: tally.default(0),
  wounds: tally.default(0),
  notoriety: tally.default(0),
  location: name.optional(),
  damaged: list(name),
  reallyDamaged: list(name),
  wanted: list(fields({ system: name, counters: tally })),
  /** Each with their whole counter, for a scenario that lacks it. */
  crew: listOfAtMost(
    crewMember.extend({ wounds: tally.optional(), isPartner: z.boolean().optional() }),
    200,
    'crew members',
  ).default(() => []),
  slain: list(name),
  /** The first-time rewards already had, each as "table: row". */
  firsts: list(name),
})

export const savedGameSchema = fields({
  ...gameHeadingOf(RULESET),
  ...gameRecord.shape,
  carried: carriedSchema.optional(),
  actions: z.array(action).default(() => []),
  level: levelSchema.optional(),
})

export type Action = z.infer<typeof action>
export type Carried = z.infer<typeof carriedSchema>
export type SavedGame = z.infer<typeof savedGameSchema>
