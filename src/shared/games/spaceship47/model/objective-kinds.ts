// What makes each kind of objective what it is. Its rule is in engine/objectives.ts.
import * as z from 'zod'
import { unique } from '../../../base/lists'
import { counted, listed, quoted } from '../../../base/text'
import { fields, none, oneOf } from '../../../format/fields'
import { mustBeOneOf } from '../../../format/validate'
import { condition, conditionText, type Condition } from './condition-kinds'
import { anyOf, count, nameList, type Named } from './script-fields'

export type Objective = { bonus?: boolean } & (
  | { kind: 'defeat'; enemies?: string[] }
  | { kind: 'reach'; sections: string[]; heroes?: Exit['heroes'] }
  | { kind: 'task'; task: string }
  | { kind: 'survive'; rounds: number }
  | { kind: 'when'; when: Condition; text?: string }
)

export type ObjectiveKind = Objective['kind']
export type ObjectiveOf<Kind> = Extract<Objective, { kind: Kind }>

/** Where Heroes must stand at the end. */
export interface Exit {
  sections: string[]
  heroes: 'all' | 'any' | string[]
}

interface ObjectiveTraits<Of> {
  schema: z.ZodType<Of> & z.core.$ZodTypeDiscriminable
  /** As an order, without a full stop. */
  text(objective: Of): string
  /** Not those of a condition within it. */
  names(objective: Of): Named[]
  exits(objective: Of): Exit[]
  /** How many rounds it takes, if surviving them is all that it asks. */
  rounds?(objective: Of): number
}

const bonus = z.boolean().optional()
const everyoneOrAnyone = z.enum(['all', 'any'])
const who = oneOf([everyoneOrAnyone, nameList], (value) =>
  Array.isArray(value) ? nameList : everyoneOrAnyone,
)

export const OBJECTIVE_TRAITS: { [Kind in ObjectiveKind]: ObjectiveTraits<ObjectiveOf<Kind>> } = {
  defeat: {
    schema: fields({ kind: z.literal('defeat'), enemies: nameList.optional(), bonus }),
    text: ({ enemies = [] }) => `Defeat ${listed(unique(enemies)) || 'every enemy'}`,
    names: ({ enemies }) => (enemies?.length ? [['enemy', enemies, 'enemies']] : []),
    exits: none,
  },
  reach: {
    schema: fields({ kind: z.literal('reach'), sections: nameList, heroes: who.optional(), bonus }),
    text({ sections, heroes = 'all' }) {
      const who =
        heroes === 'all' ? 'every Hero' : heroes === 'any' ? 'any Hero' : listed(unique(heroes))
      return `Get ${who || 'no one'} to ${anyOf(sections)}`
    },
    names({ sections, heroes }) {
      const where: Named = ['section', sections, 'sections']
      return Array.isArray(heroes) ? [where, ['hero', heroes, 'heroes']] : [where]
    },
    exits: ({ sections, heroes = 'all' }) => [{ sections, heroes }],
  },
  task: {
    schema: fields({ kind: z.literal('task'), task: z.string(), bonus }),
    text: ({ task }) => `Complete ${quoted(task)}`,
    names: ({ task }) => [['task', task, 'task']],
    exits: none,
  },
  survive: {
    schema: fields({ kind: z.literal('survive'), rounds: count, bonus }),
    text: ({ rounds }) => `Survive ${counted(rounds, 'round')}`,
    names: none,
    exits: none,
    rounds: ({ rounds }) => rounds,
  },
  when: {
    schema: fields({
      kind: z.literal('when'),
      when: condition,
      text: z.string().optional(),
      bonus,
    }),
    text: ({ when, text }) => text?.trim() || `See that ${conditionText(when)}`,
    names: none,
    exits: none,
  },
}

const [first, ...others] = Object.values(OBJECTIVE_TRAITS).map(({ schema }) => schema)

export const objective: z.ZodType<Objective> = z.discriminatedUnion('kind', [first, ...others], {
  error: mustBeOneOf(Object.keys(OBJECTIVE_TRAITS)),
})

const traitsOf = ({ kind }: Objective): ObjectiveTraits<Objective> => OBJECTIVE_TRAITS[kind]

export const objectiveText = (it: Objective): string => traitsOf(it).text(it)

export const namedInObjective = (it: Objective): Named[] => traitsOf(it).names(it)

/** Infinity for one that waiting does not meet. */
export const roundsToSurvive = (it: Objective): number => traitsOf(it).rounds?.(it) ?? Infinity

export const exitsOf = (objectives: readonly Objective[]): Exit[] =>
  objectives.flatMap((it) => traitsOf(it).exits(it))

/** Those whom an exit waits for by name. */
export const heroesNamedIn = (objectives: readonly Objective[]): string[] =>
  exitsOf(objectives).flatMap(({ heroes }) => (Array.isArray(heroes) ? heroes : []))

/** Those that must all hold to win. */
export const neededOf = (objectives: readonly Objective[]): Objective[] =>
  objectives.filter(({ bonus }) => !bonus)
