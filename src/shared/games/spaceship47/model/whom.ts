// Whom an effect or a condition is about, and where.
import * as z from 'zod'
import { unique } from '../../../base/lists'
import { listed } from '../../../base/text'
import { oneOf } from '../../../format/fields'
import { allOf, nameList, type Named } from './script-fields'

export const GROUPS = ['self', 'target', 'heroes', 'enemies'] as const
export const PLACES = ['here', 'target'] as const

export type On = (typeof GROUPS)[number] | string[]
export type Where = (typeof PLACES)[number] | string[]

/** An effect on creatures has `on`, or else `sections`. */
export interface Whom {
  on?: On
  sections?: Where
}

function wordOrNames<const Words extends readonly [string, ...string[]]>(words: Words) {
  const word = z.enum(words)
  return oneOf([word, nameList], (value) => (Array.isArray(value) ? nameList : word))
}

export const on = wordOrNames(GROUPS)
export const where = wordOrNames(PLACES)
export const whom = { on: on.optional(), sections: where.optional() }

/** What a sentence calls the one whose task, power, attack or tactic it is. */
export type Self = 'the Hero' | 'it'

export function whereText(sections: Where, self: Self): string {
  if (sections === 'here') return self === 'it' ? 'its section' : 'the Hero’s section'
  return sections === 'target' ? 'the target section' : allOf(sections)
}

export function onText(group: On, self: Self, joiner: 'and' | 'or' = 'and'): string {
  if (Array.isArray(group)) return listed(unique(group), joiner) || '(no one chosen)'
  const [heroes, enemies] =
    joiner === 'and' ? ['every Hero', 'every enemy'] : ['a Hero', 'an enemy']
  return { self, target: 'the target', heroes, enemies }[group]
}

/** The subject of a sentence, and its verb: "Ines and Bongo take". `verb` is the plural form. */
export function doing({ on, sections = [] }: Whom, self: Self, verb: string): string {
  const subject = on ? onText(on, self) : `everyone in ${whereText(sections, self)}`
  const isPlural = Array.isArray(on) && unique(on).length > 1
  return `${subject} ${isPlural ? verb : verb === 'are' ? 'is' : verb.replace(/^\w+/, '$&s')}`
}

export const namedInWhere = (sections: Where | undefined): Named[] =>
  Array.isArray(sections) ? [['section', sections, 'sections']] : []

export const namedInWhom = ({ on, sections }: Whom): Named[] => [
  ...(Array.isArray(on) ? [['creature', on, 'on'] satisfies Named] : []),
  ...namedInWhere(sections),
]
