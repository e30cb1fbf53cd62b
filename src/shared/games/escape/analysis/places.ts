// Where tuning may put a new piece, or move an old one.
import { mostFirst } from '../../../simulation/adjustments'
import type { Station } from '../engine/station'
import { FIGHT_RANGE } from '../model/numbers'

/** By space: the way back to the start, through doors too. Undefined where there is none. */
export function waysBack({ board, start }: Station): (number[] | undefined)[] {
  const ways: number[][] = Object.assign([], { [start]: [] })
  for (const queue = [start]; queue.length > 0;) {
    const from = queue.shift()!
    for (const { to, link, wrongWay } of board.ends[from]) {
      if (ways[to] || wrongWay || board.startingStates[link] === 'blocked') continue
      ways[to] = [from, ...ways[from]]
      queue.push(to)
    }
  }
  return ways
}

/** Spaces with nothing on them, the highest in `worth` first, and none in fighting range of another. */
export function emptySpaces(
  station: Station,
  worth: (space: number) => number,
  most: number,
): string[] {
  const { board, layout, start, controlRoom, ship, enemies, items, droids, computers } = station
  const pieces = [...enemies, ...items, ...droids, ...computers].map(({ space }) => space)
  const taken = new Set([controlRoom, ship, ...pieces])
  const takeAround = (space: number) => {
    let ring = [space]
    for (let distance = 0; distance <= FIGHT_RANGE; distance++) {
      ring.forEach((it) => taken.add(it))
      ring = [...new Set(ring.flatMap((it) => layout.beside[it]))]
    }
  }
  takeAround(start)
  const chosen: string[] = []
  for (const { space } of mostFirst(board.ids.map((_, space) => ({ space, use: worth(space) })))) {
    if (chosen.length === most) break
    if (taken.has(space)) continue
    chosen.push(board.ids[space])
    takeAround(space)
  }
  return chosen
}
