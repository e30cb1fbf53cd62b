// What the finders of findings share.
import { counted, formatCount, listed, listedBriefly } from '../../../text'
import type { Mission } from '../engine/mission'
import type { Weighed } from './findings'
import type { Tally } from './tally'

export type Finder = (mission: Mission, tally: Tally) => Weighed | undefined

export const sum = (counts: readonly number[]): number => counts.reduce((a, b) => a + b, 0)

/** The places in a list that pass the test. */
export const placesWhere = <T>(list: readonly T[], test: (it: T, at: number) => boolean) =>
  list.flatMap((it, at) => (test(it, at) ? [at] : []))

/** The place of the first of the largest. */
export const placeOfMost = (counts: readonly number[]): number =>
  counts.indexOf(Math.max(...counts))

/** "12 of 400 games". */
export const outOf = (count: number, total: number, one: string, many?: string): string =>
  `${formatCount(count)} of ${counted(total, one, many)}`

/** "A is", or "A and B are". */
export const subject = (names: string[], one: string, many: string): string =>
  `${listedBriefly(names)} ${names.length === 1 ? one : many}`

export const anyOf = (names: string[]): string =>
  names.length <= 7
    ? listed(names, 'or')
    : listed([...names.slice(0, 6), counted(names.length - 6, 'other')], 'or')
