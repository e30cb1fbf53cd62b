// Findings about a run: how they are ranked, and words and tests that each game's own can use.
import { counted, formatCount, listed, listedBriefly, percent } from '../base/text'
import type { Path } from '../format/path'

export interface Finding {
  text: string
  /** The measurement behind it. */
  evidence: string
  /** What it is about in the level; of several, the first. */
  path?: Path
}

/** A finding, and how telling it is: about 1 for one that a designer must hear, and 0 for trivia. */
export interface Weighed extends Finding {
  weight: number
  /** Findings with the same topic say much the same. */
  topic?: string
}

export function mostTellingFirst(findings: Weighed[]): Finding[] {
  return findings
    .toSorted((a, b) => b.weight - a.weight)
    .map(({ text, evidence, path }) => ({ text, evidence, ...(path && { path }) }))
}

const MOST_FINDINGS = 5
const LEAST_WEIGHT = 0.45

/** The most telling, without trivia, and with only one on each topic or part of the level. */
export function fewest(findings: Weighed[]): Finding[] {
  const kept: Weighed[] = []
  for (const it of findings.toSorted((a, b) => b.weight - a.weight)) {
    const isRepeat = kept.some(
      ({ topic, path }) =>
        (topic && topic === it.topic) || (path && path.join() === it.path?.join()),
    )
    if (it.weight >= LEAST_WEIGHT && !isRepeat) kept.push(it)
  }
  return mostTellingFirst(kept.slice(0, MOST_FINDINGS))
}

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

/** A share of fewer games than this would be mostly luck. */
export const LEAST_GAMES = 10
/** What happens in no more of the games than this hardly happens. */
export const SELDOM = 0.02

/** Those of `counts` that hardly happen, if any, with the words for how rare the commonest is. */
export function seldomAmong(counts: readonly number[], games: number) {
  const places = placesWhere(counts, (count) => count <= SELDOM * games)
  if (places.length === 0) return undefined
  const most = Math.max(...places.map((at) => counts[at]))
  const [howOften, atMost] = most === 0 ? ['never', ''] : ['hardly ever', 'at most ']
  return { places, most, howOften, atMost }
}

/** A finding about some of the lost games, if they are at least `least` of them. */
export function amongLosses(
  { lost }: { lost: number },
  count: number,
  least: number,
  say: (share: string) => Omit<Weighed, 'evidence'>,
): Weighed | undefined {
  if (lost < LEAST_GAMES || count < least * lost) return
  const { weight, ...finding } = say(percent(count / lost))
  const evidence = `${outOf(count, lost, 'lost game')}.`
  return { ...finding, evidence, weight: weight + count / lost / 2 }
}
