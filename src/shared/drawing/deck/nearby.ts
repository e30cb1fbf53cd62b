// Each part of a deck depends only on those near it, so a drag redraws a few parts of any map.
import { boundsOf, grown, overlap, type Rect } from '../../base/geometry'
import { memoize, memoizeLatest } from '../../base/memoize'
import { SpatialIndex } from '../../base/spatial-index'

interface Bounded {
  bounds: Rect
}

/** Up to this many, it is quicker to look through a list than to index it. */
const FEW = 300

/**
 * Works something out for each of some parts, from those of `others` that lie within `reach` of it,
 * in their order. A result stays the same object for as long as it `isSame`, so what follows from it is kept.
 */
export function fromNeighbours<Part extends Bounded, Other extends Bounded, Result>(
  reach: number,
  work: (part: Part, near: Other[]) => Result,
  isSame: (a: Result, b: Result) => boolean,
) {
  const workerFor = memoize((part: Part) => {
    let kept: Result | undefined
    return memoizeLatest((...near: Other[]) => {
      const result = work(part, near)
      return (kept = kept && isSame(kept, result) ? kept : result)
    })
  })
  let last = {
    parts: [] as readonly Part[],
    others: [] as readonly Other[],
    results: [] as Result[],
  }

  return (parts: readonly Part[], others: readonly Other[]): Result[] => {
    const changed = changedArea(last.others, others)
    const area = changed && grown(changed, reach)
    const stale: number[] = []
    for (let at = 0; at < parts.length; at++)
      if (parts[at] !== last.parts[at] || (area && overlap(area, parts[at].bounds))) stale.push(at)
    const results = last.results.slice(0, parts.length)
    const areas = stale.map((at) => grown(parts[at].bounds, reach))
    const within = finderOf(others, areas)
    stale.forEach((at, turn) => (results[at] = workerFor(parts[at])(...within(areas[turn]))))
    last = { parts, others, results }
    return results
  }
}

function changedArea(before: readonly Bounded[], now: readonly Bounded[]): Rect | undefined {
  const areas: Rect[] = []
  for (let at = 0; at < Math.max(before.length, now.length); at++)
    if (now[at] !== before[at])
      for (const it of [now[at], before[at]]) if (it) areas.push(it.bounds)
  return areas.length > 0 ? boundsOf(areas) : undefined
}

/** In a heap of sections, which is a mistake with a warning of its own, the rest are ignored. */
const MOST_NEIGHBOURS = 1500

function finderOf<Thing extends Bounded>(all: readonly Thing[], areas: Rect[]) {
  const whole = boundsOf(areas)
  const things = areas.length > 0 ? all.filter(({ bounds }) => overlap(bounds, whole)) : []
  const index =
    things.length > FEW && new SpatialIndex([...things.keys()], (at) => [things[at].bounds])
  return (area: Rect): Thing[] => {
    const found = index
      ? [...index.all(area)].sort((a, b) => a - b).map((at) => things[at])
      : things
    return found.filter(({ bounds }) => overlap(bounds, area)).slice(0, MOST_NEIGHBOURS)
  }
}
