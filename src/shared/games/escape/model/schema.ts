import * as z from 'zod'
import { LIMITS } from '../../../base/limits'
import { portraitFields } from '../../../drawing/portraits/fields'
import { fields, listOfAtMost, name, none, whole } from '../../../format/fields'
import { headingOf } from '../../../level/heading'
import { markSchema } from '../../../level/intended'
import { placesSchema, sectionPair } from '../../../map/schema'

export const RULESET = 'escape'
export const WEAPONS = ['blaster', 'sabre'] as const
export const ITEM_KINDS = [...WEAPONS, 'detonator', 'medpac'] as const

export const MOST_HEROES = 4
/** Of items, droids, blast doors and computers, each. */
export const MOST_PIECES = 200
/** The target numbers that two dice can both beat and fail to beat. */
export const TARGET_RANGE = { min: 2, max: 11 } as const

const space = z.string()
const target = whole(TARGET_RANGE)

const hero = fields({ name, ...portraitFields })

const item = fields({ kind: z.enum(ITEM_KINDS), space })

/** One with a `repair` number starts broken. */
const droid = fields({ space, repair: target.optional() })

const enemy = fields({
  name,
  space,
  weapons: z.array(z.enum(WEAPONS)),
  boss: z.boolean().optional(),
  ...portraitFields,
})

const blastDoor = fields({ link: sectionPair, target })

const computer = fields({
  name,
  space,
  target,
  opens: z.array(sectionPair).optional(),
  shutsDown: z.array(z.string()).optional(),
})

const houseRules = fields({
  equalHits: z.boolean().optional(),
  stopShort: z.boolean().optional(),
  fightAtShip: z.boolean().optional(),
})

export const levelSchema = fields({
  ...headingOf(RULESET),
  map: placesSchema,
  heroes: listOfAtMost(hero, MOST_HEROES, 'Heroes').default(none),
  start: space.optional(),
  controlRoom: space.optional(),
  hangarDoor: sectionPair.optional(),
  ship: space.optional(),
  items: listOfAtMost(item, MOST_PIECES, 'items').default(none),
  droids: listOfAtMost(droid, MOST_PIECES, 'droids').default(none),
  enemies: listOfAtMost(enemy, LIMITS.enemies, 'enemies').default(none),
  blastDoors: listOfAtMost(blastDoor, MOST_PIECES, 'blast doors').default(none),
  computers: listOfAtMost(computer, MOST_PIECES, 'computers').default(none),
  houseRules: houseRules.optional(),
  intended: z.array(markSchema).optional(),
})

export type Level = z.infer<typeof levelSchema>
export type Enemy = z.infer<typeof enemy>
export type Computer = z.infer<typeof computer>
export type Weapon = (typeof WEAPONS)[number]
export type ItemKind = (typeof ITEM_KINDS)[number]
