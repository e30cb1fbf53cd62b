// The round limit is no field of its own: it is a tracker that does nothing but count rounds to a limit.
import { RANGES, type Range } from '../../../base/limits'
import { freeName } from '../../../base/text'
import { append, setField } from '../../../format/edits'
import { changesIn } from '../model/effect-kinds'
import { namesOf, references } from '../model/references'
import type { Level, Tracker } from '../model/schema'
import { isCalledRounds } from '../model/words'

const USUAL_NAME = 'Rounds played'

/** The round at whose end a tracker loses the game, if nothing else changes it. */
export const lastRound = ({ limit = Infinity, perRound = 0 }: Tracker): number =>
  Math.ceil(limit / perRound)

/** An alarm, which other things raise or wait for, is never it. Of several, the first to run out is. */
export function roundTracker(level: Level): Tracker | undefined {
  const used = new Set(
    references(level).flatMap(({ kind, name }) => (kind === 'tracker' ? name : [])),
  )
  const changed = new Set(changesIn(level.events, 'tracker').map(({ tracker }) => tracker))
  return level.trackers
    .filter((it) => it.perRound && !it.perFailedTask && !changed.has(it.name))
    .filter((it) => isCalledRounds(it) || (it.limit !== undefined && !used.has(it.name)))
    .sort((a, b) => lastRound(a) - lastRound(b))
    .at(0)
}

export function roundLimit(level: Level): number | undefined {
  const tracker = roundTracker(level)
  return tracker?.limit === undefined ? undefined : lastRound(tracker)
}

export function roundLimitRange(level: Level): Range {
  return { min: 1, max: Math.floor(RANGES.amount.max / (roundTracker(level)?.perRound ?? 1)) }
}

export function setRoundLimit(level: Level, rounds: number | undefined): Level {
  if (rounds === roundLimit(level)) return level
  const tracker = roundTracker(level)
  if (!tracker) {
    const name = freeName(USUAL_NAME, new Set(namesOf(level, 'tracker')))
    return append(level, ['trackers'], { name, limit: rounds, perRound: 1 })
  }
  const path = ['trackers', level.trackers.indexOf(tracker)]
  if (rounds !== undefined) return setField(level, [...path, 'limit'], rounds * tracker.perRound!)
  const isUsed = references(level).some((it) => it.kind === 'tracker' && it.name === tracker.name)
  return setField(level, isUsed ? [...path, 'limit'] : path, undefined)
}
