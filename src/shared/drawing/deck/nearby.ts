// Each part of a deck depends only on those near it, so a drag redraws a few parts of any map.
import { boundsOf, grown, overlap, type Rect } from '../../base/geometry'
import { memoize, memoizeLatest } from '../../base/memoize'
import { SpatialIndex } from '../../base/spatial-index'

interface Bounded {
  bounds: Rect
}

/** Up to this many, it is quicker to look through a list than to index it. */
const FEW = 40

/**
 * Works something out for each of some parts, from those of `others` that lie within `reach` of it,
 * in their order. While a part and its neighbours are the same objects, so is its result.
 */
export function fromNeighbours<Part extends Bounded, Other extends Bounded, Result>(
  reach: number,
  work: (part: Part, near: Other[]) => Result,
) {
  const workerFor = memoize((part: Part) => memoizeLatest((...near: Other[]) => work(part, near)))
  let last = {
    parts: [] as readonly Part[],
    others: [] as readonly Other[],
    results: [] as Result[],
  }

  return (parts: readonly Part[], others: readonly Other[]): Result[] => {
    const changed = changedAreas(last.others, others)?.map((area) => grown(area, reach))
    const isStale = parts.map(
      (part, at) =>
        !changed || part !== last.parts[at] || changed.some((it) => overlap(it, part.bounds)),
    )
    const within = finderOf(others, isStale.filter(Boolean).length)
    const results = parts.map((part, at) =>
      isStale[at] ? workerFor(part)(...within(grown(part.bounds, reach))) : last.results[at],
    )
    last = { parts, others, results }
    return results
  }
}

/** Undefined if there are too many to be worth listing. */
function changedAreas(before: readonly Bounded[], now: readonly Bounded[]): Rect[] | undefined {
  if (before.length !== now.length) return undefined
  const areas: Rect[] = []
  for (let at = 0; at < now.length && areas.length <= FEW; at++)
    if (now[at] !== before[at]) areas.push(boundsOf([now[at].bounds, before[at].bounds]))
  return areas.length > FEW ? undefined : areas
}

/** In a heap of sections, which is a mistake with a warning of its own, the rest are ignored. */
const MOST_NEIGHBOURS = 400

function finderOf<Thing extends Bounded>(things: readonly Thing[], questions: number) {
  const index =
    questions > FEW && things.length > 4 * FEW
      ? new SpatialIndex([...things.keys()], (at) => [things[at].bounds])
      : undefined
  return (area: Rect): Thing[] => {
    const found = index
      ? [...index.all(area)].sort((a, b) => a - b).map((at) => things[at])
      : things
    return found.filter(({ bounds }) => overlap(bounds, area)).slice(0, MOST_NEIGHBOURS)
  }
}
