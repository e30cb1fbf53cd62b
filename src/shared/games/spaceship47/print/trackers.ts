// A tracker's boxes, and the values among them at which something happens.
import { groupBy, unique } from '../../../base/lists'
import { memoize } from '../../../base/memoize'
import { listed, listedBriefly } from '../../../base/text'
import { bold, paragraph, type Block, type Entry, type Track } from '../../../print/content'
import { inPlay, madeIn } from '../drawing/in-play'
import { thresholdsIn, type Condition } from '../model/condition-kinds'
import { conditionWithin } from '../model/effect-kinds'
import type { Level, Tracker } from '../model/schema'
import { effectsIn, scriptsOf } from '../model/scripts'
import { eventName, trackerText } from '../model/words'

/** Where there is no telling how high a tracker goes. */
const USUAL_BOXES = 16
/** The rules set no bound on rounds or counters, but no one would tick more. */
export const MOST_BOXES = 200
/** A count of boxes that a secret decides is rounded up to this, so as to tell nothing. */
const SECRET_STEP = 8

/** By tracker: each value that something waits for, and the name of what waits. */
const thresholdsOf = memoize((whole: Level) => {
  const level = inPlay(whole)
  const { events, tasks, enemyTypes, objectives } = level
  const of = (what: string, when?: Condition) => thresholdsIn(when).map((it) => ({ ...it, what }))
  const all = [
    ...events.flatMap((event, index) => of(eventName(event, index), event.when)),
    ...tasks.flatMap(({ name, when }) => of(name, when)),
    ...enemyTypes.flatMap(({ name, tactics = [] }) =>
      tactics.flatMap(({ when }) => of(`${name}’s tactics`, when)),
    ),
    ...scriptsOf(level).flatMap(({ source, owner, effects }) => {
      const what = source.kind === 'event' ? eventName(events[source.event], source.event) : owner
      return effectsIn(effects).flatMap(({ effect }) => of(what, conditionWithin(effect)))
    }),
    ...objectives.flatMap((it) =>
      it.kind === 'when' ? of(it.bonus ? 'a bonus' : 'an objective', it.when) : [],
    ),
  ]
  return groupBy(
    all.filter(({ atLeast }) => atLeast > 0),
    ({ name }) => name,
  )
})

const changesOf = memoize((level: Level) =>
  groupBy(madeIn(level, 'tracker'), ({ tracker }) => tracker),
)

/** For a tracker with no limit: the highest value that it can reach, and that makes a difference. */
function highestThatMatters({ name, perRound, perFailedTask }: Tracker, level: Level): number {
  const changes = changesOf(level).get(name) ?? []
  const total = (sign: number) =>
    changes.reduce((sum, { add, times }) => sum + (sign * add > 0 ? sign * add * times : 0), 0)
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
export function trackerEntry(tracker: Tracker, known: Level, whole = known): Entry {
  const sources = (changesOf(known).get(tracker.name) ?? []).map(({ source }) => `${source.kind}s`)
  const isSecretly = (changesOf(whole).get(tracker.name) ?? []).length > sources.length
  const changedBy = listed(unique([...sources, ...(isSecretly ? ['events'] : [])])) || undefined
  return [
    paragraph([bold(`${tracker.name}.`), trackerText(tracker, changedBy)]),
    boxesOf(tracker, known, whole),
  ]
}
