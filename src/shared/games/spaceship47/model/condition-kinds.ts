// What makes each kind of condition what it is. Its rule is in engine/conditions.ts.
import * as z from 'zod'
import { LIMITS, RANGES } from '../../../base/limits'
import { counted, quoted } from '../../../base/text'
import { fields, none, whole } from '../../../format/fields'
import { canonical } from '../../../format/three-way'
import { allOf, anyOf, count, nameList, type Named } from './script-fields'
import { on, onText, type On, type Self } from './whom'

/** As a file has them, each under the key that is its kind. */
export interface Clauses {
  round: number
  heroIn: string[]
  enemyIn: string[]
  done: string
  defeated: string
  wounded: { name: string; healthAtMost: number }
  enemiesAtMost: number
  tracker: { name: string; atLeast: number }
  status: { name: string; on: On }
  terrain: { name: string; sections?: string[]; atLeast?: number }
  healthAtMost: number
  heroWithin: number
  seesHero: boolean
  any: Condition[]
  all: Condition[]
  not: Condition
}

export type ConditionKind = keyof Clauses
/** It holds when each of its clauses does. */
export type Condition = Partial<Clauses>

interface ConditionTraits<Value> {
  schema: z.ZodType<Value>
  /** Reads on from "when". Several are joined by "and". */
  text(value: Value, negated: boolean, self: Self): string | string[]
  /** Not those of the conditions within it. */
  names(value: Value): Named[]
  /** Whether it surely holds with `wide` when it does with `narrow`. */
  implies(narrow: Value, wide: Value): boolean
  /** What it asks, if that is about the enemy whose tactic it is. */
  tacticsOnly?: string
}

export const ENEMY_COUNT = { min: 0, max: LIMITS.enemies }

const nested = z.lazy((): z.ZodType<Condition> => condition)

const is = (negated: boolean) => (negated ? 'is not' : 'is')
const atMost = (most: number, negated: boolean) => (negated ? `above ${most}` : `${most} or less`)

const isSame = (a: unknown, b: unknown) => canonical([a]) === canonical([b])
const isNoMore = (narrow: number, wide: number) => narrow <= wide
function isWithin(narrow: string[], wide: string[]): boolean {
  const sections = new Set(wide)
  return narrow.every((id) => sections.has(id))
}

export const CONDITION_TRAITS: { [Kind in ConditionKind]: ConditionTraits<Clauses[Kind]> } = {
  round: {
    schema: count,
    text: (round, negated) =>
      negated ? `it is before round ${round}` : `it is round ${round} or later`,
    names: none,
    implies: (narrow, wide) => narrow >= wide,
  },
  heroIn: {
    schema: nameList,
    text: (ids, negated) => `${negated ? 'no' : 'a'} Hero is in ${anyOf(ids)}`,
    names: (ids) => [['section', ids]],
    implies: isWithin,
  },
  enemyIn: {
    schema: nameList,
    text: (ids, negated) => `${negated ? 'no' : 'an'} enemy is in ${anyOf(ids)}`,
    names: (ids) => [['section', ids]],
    implies: isWithin,
  },
  done: {
    schema: z.string(),
    text: (task, negated) => `${quoted(task)} ${is(negated)} complete`,
    names: (task) => [['task', task]],
    implies: isSame,
  },
  defeated: {
    schema: z.string(),
    text: (name, negated) => `${name} ${is(negated)} defeated`,
    names: (name) => [['creature', name]],
    implies: isSame,
  },
  wounded: {
    schema: fields({ name: z.string(), healthAtMost: count }),
    text: ({ name, healthAtMost }, negated) =>
      `the health of ${name} is ${atMost(healthAtMost, negated)}`,
    names: ({ name }) => [['creature', name, 'name']],
    implies: (a, b) => a.name === b.name && a.healthAtMost <= b.healthAtMost,
  },
  enemiesAtMost: {
    schema: whole(ENEMY_COUNT),
    text(most, negated) {
      if (most === 0) return `${negated ? 'an' : 'no'} enemy is on the map`
      const enemies = counted(most, 'enemy is', 'enemies are')
      return `${negated ? 'more than' : 'at most'} ${enemies} on the map`
    },
    names: none,
    implies: isNoMore,
  },
  tracker: {
    schema: fields({ name: z.string(), atLeast: count }),
    text: ({ name, atLeast }, negated) =>
      `${name} is ${negated ? `below ${atLeast}` : `${atLeast} or more`}`,
    names: ({ name }) => [['tracker', name, 'name']],
    implies: (a, b) => a.name === b.name && a.atLeast >= b.atLeast,
  },
  status: {
    schema: fields({ name: z.string(), on }),
    text({ name, on }, negated, self) {
      if (negated && (on === 'heroes' || on === 'enemies'))
        return `no ${on === 'heroes' ? 'Hero' : 'enemy'} has ${name}`
      if (negated && Array.isArray(on) && on.length > 1)
        return `none of ${onText(on, self)} has ${name}`
      return `${onText(on, self, 'or')} ${negated ? 'does not have' : 'has'} ${name}`
    },
    names: ({ name, on }) => [
      ['status', name, 'name'],
      ...(Array.isArray(on) ? [['creature', on, 'on'] satisfies Named] : []),
    ],
    implies: isSame,
  },
  terrain: {
    schema: fields({
      name: z.string(),
      sections: nameList.optional(),
      atLeast: whole(RANGES.amount).optional(),
    }),
    text({ name, sections = [], atLeast = 1 }, negated) {
      if (atLeast === 1)
        return `there is ${negated ? 'no ' : ''}${name} ${sections.length > 0 ? `in ${anyOf(sections)}` : 'on the map'}`
      const among = sections.length > 0 ? `of ${allOf(sections)}` : 'sections'
      return `${name} is in ${negated ? 'fewer than' : 'at least'} ${atLeast} ${among}`
    },
    names: ({ name, sections }) => [
      ['terrain', name, 'name'],
      ...(sections?.length ? [['section', sections, 'sections'] satisfies Named] : []),
    ],
    implies: (a, b) =>
      a.name === b.name && isSame(a.sections, b.sections) && (a.atLeast ?? 1) >= (b.atLeast ?? 1),
  },
  healthAtMost: {
    schema: count,
    text: (most, negated) => `its health is ${atMost(most, negated)}`,
    names: none,
    implies: isNoMore,
    tacticsOnly: 'an enemy’s own health',
  },
  heroWithin: {
    schema: count,
    text: (most, negated) =>
      `${negated ? 'no' : 'a'} Hero is ${most === 0 ? 'in its section' : `within ${counted(most, 'link')}`}`,
    names: none,
    implies: isNoMore,
    tacticsOnly: 'how near a Hero is',
  },
  seesHero: {
    schema: z.boolean(),
    text: (sees, negated) => (sees === negated ? 'it sees no Hero' : 'it sees a Hero'),
    names: none,
    implies: isSame,
    tacticsOnly: 'whether an enemy sees a Hero',
  },
  any: {
    schema: z.array(nested),
    text: (parts, _, self) => parts.map((it) => bracketed(it, self)).join(' or ') || 'never',
    names: none,
    implies: isSame,
  },
  all: {
    schema: z.array(nested),
    text: (parts, _, self) => parts.map((it) => bracketed(it, self)),
    names: none,
    implies: isSame,
  },
  not: {
    schema: nested,
    text: (part, _, self) =>
      isSimple(part) && !part.not
        ? phrases(part, self, true)
        : `not (${conditionText(part, self)})`,
    names: none,
    implies: isSame,
  },
}

export const condition: z.ZodType<Condition> = fields(
  Object.fromEntries(
    Object.entries(CONDITION_TRAITS).map(([kind, { schema }]) => [kind, schema.optional()]),
  ),
)

/** The clauses that a condition has, in the order of a table's rows. Each value suits its own row. */
export function clausesOf<Table extends Record<ConditionKind, unknown>>(
  condition: Condition | undefined,
  table: Table,
): { kind: ConditionKind; row: Table[ConditionKind]; value: never }[] {
  const clauses = []
  for (const kind of Object.keys(table) as ConditionKind[]) {
    const value = condition?.[kind]
    if (value !== undefined) clauses.push({ kind, row: table[kind], value: value as never })
  }
  return clauses
}

export const namedInCondition = (condition: Condition): Named[] =>
  clausesOf(condition, CONDITION_TRAITS).flatMap(({ kind, row, value }) =>
    row.names(value).map(([what, names, ...keys]): Named => [what, names, kind, ...keys]),
  )

/** Each value of a tracker that it asks about, however deep within. */
export function thresholdsIn(condition: Condition | undefined): Clauses['tracker'][] {
  if (!condition) return []
  const { tracker, any = [], all = [], not } = condition
  return [...(tracker ? [tracker] : []), ...[...any, ...all, not].flatMap(thresholdsIn)]
}

/** Whether `wide` surely holds when `narrow` does. A misspelt key is not taken to ask nothing. */
export function implies(narrow: Condition, wide: Condition): boolean {
  return (Object.keys(wide) as ConditionKind[]).every((key) => {
    if (wide[key] === undefined) return true
    const test = Object.hasOwn(CONDITION_TRAITS, key) ? CONDITION_TRAITS[key].implies : isSame
    return narrow[key] !== undefined && test(narrow[key] as never, wide[key] as never)
  })
}

function phrases(condition: Condition | undefined, self: Self, negated = false): string[] {
  const all = clausesOf(condition, CONDITION_TRAITS).flatMap(({ kind, row, value }) =>
    [row.text(value, negated, self)].flat().map((text) => ({ kind, text })),
  )
  // Beside other clauses, an "or" needs brackets.
  const isCrowded = all.length > 1 && (condition?.any ?? []).length > 1
  return all.map(({ kind, text }) => (isCrowded && kind === 'any' ? `(${text})` : text))
}

const isSimple = (condition: Condition) =>
  !condition.any && !condition.all && clausesOf(condition, CONDITION_TRAITS).length === 1

const bracketed = (condition: Condition, self: Self) =>
  isSimple(condition) ? conditionText(condition, self) : `(${conditionText(condition, self)})`

export const isUnconditional = (condition: Condition | undefined): boolean =>
  phrases(condition, 'it').length === 0

/** Reads on from "when". */
export const conditionText = (condition: Condition | undefined, self: Self = 'it'): string =>
  phrases(condition, self).join(' and ') || 'always'
