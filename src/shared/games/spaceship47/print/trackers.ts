// A tracker's boxes, and the values among them at which something happens.
import { memoize } from '../../../base/memoize'
import { groupBy, listedBriefly, unique } from '../../../base/text'
import { bold, paragraph, type Block, type Entry, type Track } from '../../../print/content'
import { thresholdsIn, type Condition } from '../model/condition-kinds'
import { changesIn } from '../model/effect-kinds'
import type { Level, Tracker } from '../model/schema'
import { eventName, trackerText } from '../model/words'

/** Where there is no telling how high a tracker goes. */
const USUAL_BOXES = 16
/** The rules set no bound on rounds or counters, but no one would tick more. */
export const MOST_BOXES = 200
/** A count of boxes that a secret decides is rounded up to this, so as to tell nothing. */
const SECRET_STEP = 8

/** By tracker: each value that something waits for, and the name of what waits. */
const thresholdsOf = memoize(({ events, tasks, enemies, enemyTypes }: Level) => {
  const used = new Set(enemies.map(({ type }) => type))
  const of = (what: string, when?: Condition) => thresholdsIn(when).map((it) => ({ ...it, what }))
  const all = [
    ...events.flatMap((event, index) => of(eventName(event, index), event.when)),
    ...tasks.flatMap(({ name, when }) => of(name, when)),
    ...enemyTypes.flatMap(({ name, tactics = [] }) =>
      used.has(name) ? tactics.flatMap(({ when }) => of(`${name}’s tactics`, when)) : [],
    ),
  ]
  return groupBy(
    all.filter(({ atLeast }) => atLeast > 0),
    ({ name }) => name,
  )
})

/** By tracker: the most that events can add or take away, one change at a time. */
const changesOf = memoize(({ events }: Level) => {
  const all = events.flatMap((event) =>
    changesIn([event], 'tracker').map(({ tracker, add }) => ({
      tracker,
      add: event.repeat && add !== 0 ? add * Infinity : add,
    })),
  )
  return groupBy(all, ({ tracker }) => tracker)
})

/** For a tracker with no limit: the highest value that it can reach, and that makes a difference. */
function highestThatMatters({ name, perRound, perFailedTask }: Tracker, level: Level): number {
  const changes = changesOf(level).get(name) ?? []
  const total = (sign: number) => changes.reduce((sum, { add }) => sum + Math.max(0, sign * add), 0)
  const reach = perRound || (perFailedTask && level.tasks.length > 0) ? Infinity : total(1)
  const thresholds = thresholdsOf(level).get(name) ?? []
  const last = thresholds.reduce((most, { atLeast }) => Math.max(most, atLeast), 0)
  // Above the last threshold, its value matters only if it can fall back below.
  const highest = Math.min(reach, last > 0 ? last + total(-1) : Infinity)
  return Math.max(1, Number.isFinite(highest) ? highest : last + USUAL_BOXES)
}

function marksOf({ name }: Tracker, level: Level, boxes: number): Track['marks'] {
  const within = (thresholdsOf(level).get(name) ?? []).filter(({ atLeast }) => atLeast <= boxes)
  return [...groupBy(within, ({ atLeast }) => atLeast)]
    .map(([value, all]) => ({ value, text: listedBriefly(unique(all.map(({ what }) => what)), 4) }))
    .sort((a, b) => a.value - b.value)
}

function boxesOf(tracker: Tracker, known: Level, whole: Level): Block {
  const { limit } = tracker
  const needed = limit ?? highestThatMatters(tracker, whole)
  if (!limit && needed > MOST_BOXES) return { kind: 'blank', name: 'Now at' }
  const isTelling = !limit && needed !== highestThatMatters(tracker, known)
  const boxes = isTelling ? Math.ceil(needed / SECRET_STEP) * SECRET_STEP : needed
  return { kind: 'track', boxes, endsInLoss: !!limit, marks: marksOf(tracker, known, boxes) }
}

/** It marks only what is `known` to its reader, but has boxes enough for the `whole` level. */
export const trackerEntry = (tracker: Tracker, known: Level, whole = known): Entry => [
  paragraph([bold(`${tracker.name}.`), trackerText(tracker)]),
  boxesOf(tracker, known, whole),
]
