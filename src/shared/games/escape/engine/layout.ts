import { sightTest } from '../../../map/barriers'
import type { Board } from '../../../map/board'
import type { LevelMap } from '../../../map/schema'
import { FIGHT_RANGE } from '../model/numbers'

interface Nearby {
  space: number
  distance: number
}

export interface Threat {
  enemy: number
  distance: number
}

/** What all the layouts of one station share. */
interface Shared {
  map: LevelMap
  board: Board
  enemyAt: readonly number[]
  known: Map<string, Layout>
}

const MOST_KEPT = 64

/** Who can step where and see whom, with certain doors opened. Games share it, so it never changes. */
export class Layout {
  /** The same for the same open doors. */
  readonly key: string
  /** By space: where a Hero may step next. */
  readonly steps: number[][]
  /** By space: those one space away, whichever way their links run. */
  readonly beside: number[][]
  private readonly threatsAt: Threat[][] = []
  private readonly views: Nearby[][] = []
  private isClear?: ReturnType<typeof sightTest>

  constructor(
    private readonly shared: Shared,
    /** The links that began as closed doors, in order. */
    readonly opened: readonly number[] = [],
  ) {
    this.key = opened.join()
    const open = shared.board.ends.map((ends) =>
      ends.filter(({ link }) => shared.board.startingStates[link] === 'open' || this.has(link)),
    )
    this.beside = open.map((ends) => ends.map(({ to }) => to))
    this.steps = open.map((ends) => ends.filter((end) => !end.wrongWay).map(({ to }) => to))
  }

  isClosed(link: number): boolean {
    return this.shared.board.startingStates[link] === 'closed' && !this.has(link)
  }

  /** The layout once that door is open too. */
  opening(link: number): Layout {
    if (!this.isClosed(link)) return this
    const opened = [...this.opened, link].sort((a, b) => a - b)
    const [{ known }, key] = [this.shared, opened.join()]
    if (!known.has(key)) {
      if (known.size >= MOST_KEPT) known.clear()
      known.set(key, new Layout(this.shared, opened))
    }
    return known.get(key)!
  }

  isWithinOne(a: number, b: number): boolean {
    return a === b || this.beside[a].includes(b)
  }

  /** The spaces in fighting range and in direct view, nearest first. */
  inView(from: number): readonly Nearby[] {
    return (this.views[from] ??= this.inRange(from).filter(({ space }) => this.sees(from, space)))
  }

  /** The enemies in fighting range and in direct view, defeated or not, nearest first. */
  threats(from: number): readonly Threat[] {
    const { enemyAt } = this.shared
    return (this.threatsAt[from] ??= this.inRange(from)
      .filter(({ space }) => enemyAt[space] >= 0 && this.sees(from, space))
      .map(({ space, distance }) => ({ enemy: enemyAt[space], distance })))
  }

  private has(link: number): boolean {
    return this.opened.includes(link)
  }

  private inRange(from: number): Nearby[] {
    const found = [{ space: from, distance: 0 }]
    const seen = new Set([from])
    for (const { space, distance } of found) {
      if (distance === FIGHT_RANGE) break
      for (const to of this.beside[space]) {
        if (seen.size < seen.add(to).size) found.push({ space: to, distance: distance + 1 })
      }
    }
    return found.slice(1)
  }

  private sees(a: number, b: number): boolean {
    const { map } = this.shared
    this.isClear ??= sightTest({
      ...map,
      links: map.links.flatMap((it, link) =>
        this.isClosed(link) ? { ...it, state: 'closed' } : [],
      ),
    })
    return this.isClear(map.sections[a], map.sections[b])
  }
}
