// What would give a hidden tracker away.
import { memoize } from '../../../base/memoize'
import { thresholdsIn } from './condition-kinds'
import { changesOf, type Effect } from './effect-kinds'
import type { Level, LevelEvent, Tracker } from './schema'

const hiddenNames = memoize(
  (trackers: Tracker[]) => new Set(trackers.flatMap(({ name, hidden }) => (hidden ? name : []))),
)

/** Those of its effects that change no hidden tracker. */
export const openEffects = ({ then }: LevelEvent, { trackers }: Level): Effect[] =>
  then.filter(
    (effect) =>
      !changesOf([effect]).some(
        (it) => it.kind === 'tracker' && hiddenNames(trackers).has(it.tracker),
      ),
  )

/** The players can neither watch for one that waits on a hidden tracker, nor act on one that only changes it. */
export const isHiddenEvent = (event: LevelEvent, level: Level): boolean =>
  thresholdsIn(event.when).some(({ name }) => hiddenNames(level.trackers).has(name)) ||
  (event.then.length > 0 && openEffects(event, level).length === 0)
