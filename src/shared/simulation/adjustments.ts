// What a ruleset's knobs are made from: the small changes that tuning may make to a level.
import type { Range } from '../base/limits'

export interface Knob<Level> {
  /** What it changes. A proposal changes nothing twice. */
  subject: string
  kind: string
  /** How far it turns. Each step makes the level harder, or each makes it easier. */
  steps: number
  /** How large a change one step is, as a share of what was there. */
  stepSize: number
  turn(steps: number): { level: Level; change: string }
}

/** Up for a harder level, down for an easier one. */
export type Way = 1 | -1

interface Dial<Level> {
  kind: string
  subject: string
  value: number
  range: Range
  /** The most that still counts as a small change. */
  reach: number
  set(value: number): Level
}

/** A knob that raises a number if `way` is positive, and else lowers it. */
export function dial<Level>(
  { kind, subject, value, range, reach, set }: Dial<Level>,
  way: number,
): Knob<Level> {
  return {
    kind,
    subject,
    steps: Math.min(reach, way > 0 ? range.max - value : value - range.min),
    stepSize: 1 / value,
    turn: (steps) => ({
      level: set(value + way * steps),
      change: `${way > 0 ? 'Raise' : 'Lower'} ${subject} from ${value} to ${value + way * steps}`,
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
): Knob<Level> {
  return { kind, subject, steps: 1, stepSize: size, turn: () => ({ level: make(), change }) }
}

/** Of a list of knobs for each kind, those that have room to turn, with the kinds taking turns. */
export const turnable = <Level>(lists: Knob<Level>[][]): Knob<Level>[] =>
  interleaved(lists.map((knobs) => knobs.filter(({ steps }) => steps > 0)))

export const mostFirst = <T extends { use: number }>(list: T[]) =>
  list.filter(({ use }) => use > 0).sort((a, b) => b.use - a.use)

/** The first of each list, then the second of each, so that a cut leaves every kind in. */
export function interleaved<T>(lists: T[][]): T[] {
  const longest = Math.max(0, ...lists.map(({ length }) => length))
  return Array.from({ length: longest }, (_, at) =>
    lists.flatMap((it) => it.slice(at, at + 1)),
  ).flat()
}
