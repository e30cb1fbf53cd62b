// The small changes that tuning may make to a level.
import type { Range } from '../base/limits'
import type { AnyLevel } from '../level/ruleset'

export interface Adjustment<Level = AnyLevel> {
  /** What it changes. A proposal changes nothing twice. */
  subject: string
  /** What it is one of, in a designer's words, such as "enemy health". */
  kind: string
  /** Whether it changes the game for a party of that size. Without this, it may for any. */
  affects?(size: number): boolean
  /** How far it can go. Each step makes the level harder, or each makes it easier. */
  steps: number
  /** How large a change one step is, as a share of what was there. */
  stepSize: number
  apply(steps: number): { level: Level; change: string }
}

/** Up for a harder level, down for an easier one. */
export type Direction = 1 | -1

interface NumberField<Level> {
  kind: string
  subject: string
  value: number
  range: Range
  /** The most that still counts as a small change. */
  reach: number
  set(value: number): Level
}

/** An adjustment that raises a number if `direction` is positive, and else lowers it. */
export function numberAdjustment<Level>(
  { kind, subject, value, range, reach, set }: NumberField<Level>,
  direction: number,
): Adjustment<Level> {
  return {
    kind,
    subject,
    steps: Math.min(reach, direction > 0 ? range.max - value : value - range.min),
    stepSize: 1 / value,
    apply: (steps) => ({
      level: set(value + direction * steps),
      change: `${direction > 0 ? 'Raise' : 'Lower'} ${subject} from ${value} to ${value + direction * steps}`,
    }),
  }
}

/** A change that is either made or not. */
export function toggle<Level>(
  kind: string,
  subject: string,
  size: number,
  change: string,
  make: () => Level,
): Adjustment<Level> {
  return { kind, subject, steps: 1, stepSize: size, apply: () => ({ level: make(), change }) }
}

/** Of a list of adjustments for each kind, those that have a step to take, with the kinds taking turns. */
export const usable = <Level>(lists: Adjustment<Level>[][]): Adjustment<Level>[] =>
  interleaved(lists.map((adjustments) => adjustments.filter(({ steps }) => steps > 0)))

export const mostFirst = <T extends { use: number }>(list: T[]) =>
  list.filter(({ use }) => use > 0).sort((a, b) => b.use - a.use)

/** The first of each list, then the second of each, so that a cut leaves every kind in. */
export function interleaved<T>(lists: T[][]): T[] {
  const longest = Math.max(0, ...lists.map(({ length }) => length))
  return Array.from({ length: longest }, (_, at) =>
    lists.flatMap((it) => it.slice(at, at + 1)),
  ).flat()
}
