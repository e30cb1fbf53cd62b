// What would give a hidden tracker away.
import { memoize } from '../../../base/memoize'
import { thresholdsIn } from './condition-kinds'
import { changesOf, type Effect } from './effect-kinds'
import type { Level, LevelEvent, Tracker } from './schema'

const hiddenNames = memoize(
  (trackers: Tracker[]) => new Set(trackers.flatMap(({ name, hidden }) => (hidden ? name : []))),
)

/** Whether it changes a hidden tracker, or depends on one. */
export const isHiddenEffect = (effect: Effect, { trackers }: Level): boolean =>
  trackersIn(effect).some((name) => hiddenNames(trackers).has(name))

export const trackersIn = (effect: Effect): string[] =>
  changesOf([effect]).flatMap((it) => [
    ...(it.kind === 'tracker' ? [it.tracker] : []),
    ...thresholdsIn({ all: it.conditions }).map(({ name }) => name),
  ])

/** The players can neither watch for one that waits on a hidden tracker, nor act on one that only changes it. */
export const isHiddenEvent = (event: LevelEvent, level: Level): boolean =>
  thresholdsIn(event.when).some(({ name }) => hiddenNames(level.trackers).has(name)) ||
  (event.then.length > 0 && event.then.every((effect) => isHiddenEffect(effect, level)))
