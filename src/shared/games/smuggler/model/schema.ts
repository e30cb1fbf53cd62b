import * as z from 'zod'
import { LIMITS } from '../../../base/limits'
import { fields, listOfAtMost, name, none, whole } from '../../../format/fields'
import { headingOf } from '../../../level/heading'
import { markSchema } from '../../../level/intended'
import { placesSchema } from '../../../map/schema'
import { standardComponents, standardCosts, standardRolls, standardSheet } from './standard'
import { standardTables } from './standard-tables'
import {
  CREW_KINDS,
  DARINGS,
  EFFECT_KINDS,
  HAZARDS,
  HEIGHTS,
  IMPROVEMENTS,
  keyed,
  LOAD_KINDS,
  PARTS,
  SIDE_TABLES,
  SIDES,
  SKILLS,
  SYSTEM_TYPES,
  TABLE_IDS,
} from './terms'

export const RULESET = 'smuggler'

export const MOST = {
  crew: 24,
  components: 60,
  rows: 60,
  effects: 8,
  deliveries: 20,
  rewards: 20,
} as const

export const RANGES = {
  number: { min: 1, max: 99 },
  days: { min: 1, max: 999 },
  credits: { min: 0, max: 1_000_000 },
  /** An effect's, when it is credits. */
  amount: { min: -1_000_000, max: 1_000_000 },
  count: { min: 0, max: 99 },
  total: { min: -99, max: 99 },
  modifier: { min: -12, max: 12 },
  needs: { min: 2, max: 20 },
  dice: { min: 1, max: 4 },
  price: { min: 1, max: 99 },
} as const

const system = z.string()
const credits = whole(RANGES.credits)
const count = whole(RANGES.count)
const modifier = whole(RANGES.modifier)
const needs = whole(RANGES.needs)
const flag = z.boolean().optional()

/** One with no hazard is a planet, and has a spaceport unless it is Wilderness. */
const place = placesSchema.shape.sections.unwrap().element.extend({
  types: z.array(z.enum(SYSTEM_TYPES)).optional(),
  /** How many repairs its port makes in a day. */
  repairs: count.optional(),
  hazard: z.enum(HAZARDS).optional(),
  blockade: flag,
})

const starMap = placesSchema.extend({
  sections: listOfAtMost(place, LIMITS.sections, 'systems').default(none),
})

/** `EFFECTS` says which fields each kind reads. */
const effect = fields({
  kind: z.enum(EFFECT_KINDS),
  /** 1 if left out. With `dice`, it multiplies their total. */
  amount: whole(RANGES.amount).optional(),
  dice: whole(RANGES.dice).optional(),
  cost: credits.optional(),
  wanted: count.optional(),
  part: z.enum(PARTS).optional(),
  table: z.enum(SIDE_TABLES).optional(),
  height: z.enum(HEIGHTS).optional(),
  side: z.enum(SIDES).optional(),
  /** Only the first time that a character gets this row. */
  once: flag,
})

/** Without `from` or `to`, it is open at that end. */
const row = fields({
  from: whole(RANGES.total).optional(),
  to: whole(RANGES.total).optional(),
  name,
  effects: listOfAtMost(effect, MOST.effects, 'effects').optional(),
})

const table = fields({
  /** For each type of the system where it is rolled. */
  modifiers: fields(keyed(SYSTEM_TYPES, () => modifier.optional())).optional(),
  rows: listOfAtMost(row, MOST.rows, 'rows'),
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

/** An own repair `needs` that roll and has that `cost`. A port's has that `price`. */
const component = fields({ name, part: z.enum(PARTS), needs, cost: credits, price: credits })

const sheet = fields({
  points: count,
  /** For each scenario skipped. */
  pointsPerScenario: count,
  credits,
  /** For each level of Luck bought. */
  circles: count,
  prices: fields(keyed(IMPROVEMENTS, () => fields({ points: whole(RANGES.price), most: count }))),
})

const costs = fields({ docking: credits, brokenLounge: credits, healing: credits })

const rolls = fields({
  heal: needs,
  asteroids: needs,
  wildernessRepair: modifier,
  adriftRepair: modifier,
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
  /** Its place in the campaign. */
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
  tables: fields(keyed(TABLE_IDS, () => table)).default(standardTables),
  intended: z.array(markSchema).optional(),
})

export type Level = z.infer<typeof levelSchema>
export type System = z.infer<typeof place>
export type Effect = z.infer<typeof effect>
export type Row = z.infer<typeof row>
export type Table = z.infer<typeof table>
export type CrewMember = z.infer<typeof crewMember>
export type Component = z.infer<typeof component>
export type Sheet = z.infer<typeof sheet>
export type Costs = z.infer<typeof costs>
export type Rolls = z.infer<typeof rolls>
export type Delivery = z.infer<typeof delivery>
export type Goal = z.infer<typeof goal>
