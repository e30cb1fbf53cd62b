import * as z from 'zod'
import { TIE_RULES } from '../../../base/dice/roll'
import { LIMITS, RANGES } from '../../../base/limits'
import { portraitFields } from '../../../drawing/portraits/fields'
import { fields, listOfAtMost, name, none, textOfAtMost, whole } from '../../../format/fields'
import { headingOf } from '../../../level/heading'
import { markSchemaWith } from '../../../level/intended'
import { mapSchema } from '../../../map/schema'
import { condition } from './condition-kinds'
import { effect } from './effect-kinds'
import { move } from './move-kinds'
import { objective } from './objective-kinds'
import { ATTACK_KINDS, WEAPON_KINDS } from './weapon-kinds'

export const RULESET = 'spaceship47'
export const ATTRIBUTES = ['physique', 'vision', 'intelligence'] as const
export const DEFENCES = ['fortitude', 'reflex', 'will'] as const
export const BLASTS = ['target-and-joined', 'joined-only'] as const
export const TARGETS = ['nearest', 'weakest', 'strongest', 'none'] as const
export const ABILITIES = ['sure-footed', 'scouting'] as const
export const LASTS = ['always', 'turn', 'hit', 'attack'] as const
export const TAKES = ['action', 'move'] as const
export const POWER_AIMS = ['self', 'hero', 'enemy', 'section'] as const
export const POWER_REACHES = ['targetable', 'own', 'joined'] as const
/** In six. */
export const CHANCE = { min: 1, max: 5 }

const dice = whole(RANGES.dice)
const amount = whole(RANGES.amount)
const rate = whole(RANGES.rate)
const attribute = z.enum(ATTRIBUTES)

const flag = z.boolean().optional()
const names = z.array(z.string()).optional()
const effects = z.array(effect)
const damageType = z.string().optional()

const status = fields({
  name,
  lasts: z.enum(LASTS).optional(),
  resist: rate.optional(),
  vulnerable: rate.optional(),
  damageType,
  aimed: flag,
  damage: rate.optional(),
  noMove: flag,
  noAction: flag,
})

const terrain = fields({
  name,
  sections: names,
  cover: flag,
  damage: rate.optional(),
  spreads: flag,
  trap: rate.optional(),
  clear: fields({ attribute, difficulty: dice }).optional(),
})

const power = fields({
  name,
  takes: z.enum(TAKES).optional(),
  uses: amount.optional(),
  aim: z.enum(POWER_AIMS).optional(),
  reach: z.enum(POWER_REACHES).optional(),
  roll: fields({ attribute, against: z.enum(DEFENCES) }).optional(),
  then: effects,
  critical: effects.optional(),
})

const weapon = fields({
  name,
  kind: z.enum(WEAPON_KINDS),
  attribute,
  against: z.enum(DEFENCES).optional(),
  damage: amount,
  critical: amount.optional(),
  uses: amount.optional(),
  blast: z.enum(BLASTS).optional(),
  damageType,
  onHit: effects.optional(),
  onUse: effects.optional(),
})

const heroFields = {
  name,
  species: z.string().optional(),
  profession: z.string().optional(),
  ...portraitFields,
  abilities: z.array(z.enum(ABILITIES)).optional(),
  physique: dice,
  vision: dice,
  intelligence: dice,
  health: amount,
  weapons: names,
  powers: names,
  statuses: names,
}
const hero = fields(heroFields)
const ally = fields({ ...heroFields, section: z.string(), reserve: flag })

const attack = fields({
  name,
  kind: z.enum(ATTACK_KINDS),
  strength: dice,
  against: attribute,
  damage: amount,
  damageType,
  onHit: effects.optional(),
})

/** The designer's own sentence, and the fingerprint of the rule that it was written for. */
const wording = fields({ text: textOfAtMost(LIMITS.wording), rule: z.string().optional() })

const tactic = fields({
  when: condition.optional(),
  chance: whole(CHANCE).optional(),
  move: move.optional(),
  target: z.enum(TARGETS).optional(),
  attack: z.string().optional(),
  then: effects.optional(),
  wording: wording.optional(),
})

const enemyType = fields({
  name,
  ...portraitFields,
  health: amount,
  healthPerHero: rate.optional(),
  fortitude: dice,
  reflex: dice,
  will: dice,
  agile: flag,
  note: z.string().optional(),
  statuses: names,
  attacks: z.array(attack).optional(),
  tactics: z.array(tactic).optional(),
})

const enemy = fields({
  name,
  type: z.string(),
  section: z.string(),
  minHeroes: whole(RANGES.partySize).optional(),
  reserve: flag,
  route: names,
})

const task = fields({
  name,
  section: z.string(),
  attribute,
  difficulty: dice,
  when: condition.optional(),
  repeat: flag,
  then: effects.optional(),
  onFailure: effects.optional(),
})

const tracker = fields({
  name,
  limit: amount.optional(),
  perRound: rate.optional(),
  perFailedTask: rate.optional(),
  hidden: flag,
})

const event = fields({
  name: z.string().optional(),
  when: condition.optional(),
  then: effects,
  delay: amount.optional(),
  repeat: flag,
  every: amount.optional(),
  secret: flag,
  wording: wording.optional(),
})

const houseRules = fields({
  ties: z.enum(TIE_RULES).optional(),
  dieSides: whole(RANGES.dieSides).optional(),
  criticalDie: flag,
  scoutRolls: flag,
})

const mark = markSchemaWith({
  enemyType: z.string().optional(),
  tactic: tactic.optional(),
  event: event.optional(),
  task: z.string().optional(),
  tracker: z.string().optional(),
  status: z.string().optional(),
  terrain: z.string().optional(),
  equipment: z.string().optional(),
})

export const levelSchema = fields({
  ...headingOf(RULESET),
  map: mapSchema,
  start: z.array(z.string()).default(none),
  statuses: listOfAtMost(status, LIMITS.statuses, 'statuses').optional(),
  terrain: listOfAtMost(terrain, LIMITS.terrain, 'terrains').optional(),
  weapons: z.array(weapon).default(none),
  powers: listOfAtMost(power, LIMITS.powers, 'powers').optional(),
  heroes: listOfAtMost(hero, LIMITS.heroes, 'Heroes').default(none),
  allies: listOfAtMost(ally, LIMITS.allies, 'allies').default(none),
  enemyTypes: z.array(enemyType).default(none),
  enemies: listOfAtMost(enemy, LIMITS.enemies, 'enemies').default(none),
  tasks: z.array(task).default(none),
  objectives: z.array(objective).default(none),
  trackers: z.array(tracker).default(none),
  events: listOfAtMost(event, LIMITS.events, 'events').default(none),
  houseRules: houseRules.optional(),
  intended: z.array(mark).optional(),
})

export type Level = z.infer<typeof levelSchema>
export type Weapon = z.infer<typeof weapon>
export type Status = z.infer<typeof status>
export type Terrain = z.infer<typeof terrain>
export type Power = z.infer<typeof power>
export type Hero = z.infer<typeof hero>
export type Ally = z.infer<typeof ally>
export type Attack = z.infer<typeof attack>
export type EnemyType = z.infer<typeof enemyType>
export type Enemy = z.infer<typeof enemy>
export type Task = z.infer<typeof task>
export type Tracker = z.infer<typeof tracker>
export type HouseRules = z.infer<typeof houseRules>
export type IntendedMark = z.infer<typeof mark>
export type Attribute = (typeof ATTRIBUTES)[number]
export type Defence = (typeof DEFENCES)[number]
export type Ability = (typeof ABILITIES)[number]
export type Target = (typeof TARGETS)[number]
export type Wording = z.infer<typeof wording>
export type Tactic = z.infer<typeof tactic>
export type LevelEvent = z.infer<typeof event>
