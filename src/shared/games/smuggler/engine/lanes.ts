import type { Board } from '../../../map/board'

/** A system's number, or a member's or component's, where there is none. */
export const NONE = -1

/** More routes than this between two systems are legal, but not listed. */
export const MOST_ROUTES = 6

/** The systems from one end to the other, both included. */
export type Route = readonly number[]

/** Routes along the open lanes. Games share it, and each answer is worked out when first asked. */
export class Lanes {
  readonly exits: number[][]
  private readonly entries: number[][]
  private readonly rows: number[][] = []
  private readonly routes = new Map<number, Route[]>()

  constructor(
    board: Board,
    private readonly isBarred: (system: number) => boolean = () => false,
  ) {
    this.exits = board.ends.map((ends) =>
      ends
        .filter(({ link, wrongWay }) => !wrongWay && board.startingStates[link] === 'open')
        .map(({ to }) => to),
    )
    this.entries = this.exits.map(() => [])
    this.exits.forEach((exits, from) => exits.forEach((to) => this.entries[to].push(from)))
  }

  /** In lanes. It is Infinity where there is no route. */
  distance(from: number, to: number): number {
    return (this.rows[from] ??= this.search(from))[to]
  }

  shortest(from: number, to: number): readonly Route[] {
    const key = from * this.exits.length + to
    if (!this.routes.has(key)) this.routes.set(key, this.trace(from, to))
    return this.routes.get(key)!
  }

  private search(from: number): number[] {
    const row = this.exits.map(() => Infinity)
    row[from] = 0
    const queue = [from]
    for (const system of queue) {
      if (system !== from && this.isBarred(system)) continue
      for (const next of this.exits[system]) {
        if (row[next] < Infinity) continue
        row[next] = row[system] + 1
        queue.push(next)
      }
    }
    return row
  }

  private trace(from: number, to: number): Route[] {
    if (this.distance(from, to) === Infinity) return []
    let routes = [[to]]
    for (let left = this.distance(from, to) - 1; left >= 0; left--) {
      const leadsOn = (it: number) =>
        this.distance(from, it) === left && (it === from || !this.isBarred(it))
      routes = routes
        .flatMap((route) => this.entries[route[0]].filter(leadsOn).map((it) => [it, ...route]))
        .slice(0, MOST_ROUTES)
    }
    return routes
  }
}
