import * as z from 'zod'
import { LIMITS } from '../../../base/limits'
import { fields, listOfAtMost, name, none, whole } from '../../../format/fields'
import { headingOf } from '../../../level/heading'
import { markSchema } from '../../../level/intended'
import { placesSchema } from '../../../map/schema'
import {
  component,
  costs,
  rolls,
  sheet,
  standardComponents,
  standardCosts,
  standardRolls,
  standardSheet,
} from './ship'
import { standardTables } from './standard-tables'
import { TABLE_IDS, tableSchema } from './tables'
import {
  CREW_KINDS,
  DARINGS,
  HAZARDS,
  keyed,
  LOAD_KINDS,
  MOST,
  RANGES,
  SKILLS,
  SYSTEM_TYPES,
} from './terms'

export const RULESET = 'smuggler'

const system = z.string()
const credits = whole(RANGES.credits)
const count = whole(RANGES.count)
const modifier = whole(RANGES.modifier)
const flag = z.boolean().optional()

/** The code that all games share would act on these, so they cannot be kept as other unknown keys are. */
const indoors = z
  .never({ error: 'is not for Smuggler, whose map has no rooms or props' })
  .optional()

/** One with no hazard is a planet, and has a spaceport unless it is Wilderness. */
const place = placesSchema.shape.sections.unwrap().element.extend({
  types: z.array(z.enum(SYSTEM_TYPES)).optional(),
  /** How many repairs its port makes in a day. */
  repairs: count.optional(),
  hazard: z.enum(HAZARDS).optional(),
  blockade: flag,
  room: indoors,
})

const starMap = placesSchema.extend({
  sections: listOfAtMost(place, LIMITS.sections, 'systems').default(none),
  rooms: indoors,
  props: indoors,
  openings: indoors,
  pictures: indoors,
})

export const crewMember = fields({
  name,
  /** One with none cannot be hired, but may join as a Partner anywhere. */
  home: system.optional(),
  wage: credits,
  skills: fields(keyed(SKILLS, () => modifier.optional())).optional(),
  kind: z.enum(CREW_KINDS).optional(),
  /** May join as a Partner. */
  partner: flag,
  fugitive: flag,
})

const start = fields({
  /** Where a new character may begin. Without a list, on any planet. */
  systems: z.array(system).optional(),
  /** Granted to new and on-going characters alike. */
  credits: credits.optional(),
  /** Components by name. These count only in scenario 1. */
  damaged: z.array(z.string()).optional(),
  reallyDamaged: z.array(z.string()).optional(),
})

/** A load that waits at `from` until it has been delivered. It `pays` in all, not by the system. */
const delivery = fields({
  name,
  kind: z.enum(LOAD_KINDS),
  from: system,
  to: system,
  pays: credits.optional(),
  wanted: count.optional(),
})

/** All that it lists must hold at the end of one day. */
const goal = fields({
  repaired: flag,
  credits: credits.optional(),
  deliveries: listOfAtMost(delivery, MOST.deliveries, 'deliveries').optional(),
  /** Loads of contraband delivered. */
  smuggled: count.optional(),
  /** A run at least this daring. With `best`, it must get its table's highest row. */
  run: fields({ daring: z.enum(DARINGS), best: flag }).optional(),
  troopers: count.optional(),
  fighters: count.optional(),
  /** The most Wanted counters that may be left on the map. */
  wanted: count.optional(),
  endAt: system.optional(),
})

/** A win earns the one with the earliest day that it meets. */
const reward = fields({ byDay: whole(RANGES.days), points: count, credits: credits.optional() })

export const levelSchema = fields({
  ...headingOf(RULESET),
  /** Its place in the campaign, which in this game is a rule. */
  number: whole(RANGES.number).default(1),
  days: whole(RANGES.days),
  start: start.default(() => ({})),
  goal: goal.default(() => ({})),
  rewards: listOfAtMost(reward, MOST.rewards, 'rewards').default(none),
  map: starMap,
  crew: listOfAtMost(crewMember, MOST.crew, 'crew members').default(none),
  components: listOfAtMost(component, MOST.components, 'components').default(standardComponents),
  sheet: sheet.default(standardSheet),
  costs: costs.default(standardCosts),
  rolls: rolls.default(standardRolls),
  tables: fields(keyed(TABLE_IDS, () => tableSchema)).default(standardTables),
  intended: z.array(markSchema).optional(),
})

export type Level = z.infer<typeof levelSchema>
export type System = z.infer<typeof place>
export type CrewMember = z.infer<typeof crewMember>
export type Delivery = z.infer<typeof delivery>
export type Goal = z.infer<typeof goal>
