// The round limit is no field of its own: it is the first tracker that rises each round to a limit.
import { append, setField } from '../../../level/edits'
import { RANGES, type Range } from '../../../level/limits'
import { freeName } from '../../../text'
import { namesOf, references } from '../references'
import type { Level, Tracker } from '../schema'

const rises = ({ perRound = 0 }: Tracker) => perRound > 0

function clockIndex({ trackers }: Level): number {
  const limited = trackers.findIndex((tracker) => rises(tracker) && tracker.limit !== undefined)
  return limited >= 0 ? limited : trackers.findIndex(rises)
}

export function roundLimit(level: Level): number | undefined {
  const { limit, perRound = 1 } = level.trackers[clockIndex(level)] ?? {}
  return limit === undefined ? undefined : Math.ceil(limit / perRound)
}

export function roundLimitRange(level: Level): Range {
  const { perRound = 1 } = level.trackers[clockIndex(level)] ?? {}
  return { min: 1, max: Math.floor(RANGES.amount.max / perRound) }
}

export function setRoundLimit(level: Level, rounds: number | undefined): Level {
  if (rounds === roundLimit(level)) return level
  const index = clockIndex(level)
  if (index < 0) {
    const name = freeName('Rounds played', new Set(namesOf(level, 'tracker')))
    return append(level, ['trackers'], { name, limit: rounds, perRound: 1 })
  }
  const { name, perRound = 1, perFailedTask = 0 } = level.trackers[index]
  if (rounds !== undefined) return setField(level, ['trackers', index, 'limit'], rounds * perRound)
  const isUsed =
    perFailedTask > 0 || references(level).some((it) => it.kind === 'tracker' && it.name === name)
  return setField(level, isUsed ? ['trackers', index, 'limit'] : ['trackers', index], undefined)
}
