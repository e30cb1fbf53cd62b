import { unique } from '../base/lists'
import { hashOf } from '../base/text'
import type { Board, LinkEnd } from './board'
import type { LinkState } from './schema'

/** The distance where there is no route. It is greater than any real one. */
export const NO_ROUTE = 0xffff

/** Which links a distance is counted along. */
export type Travel = 'joined' | 'plain' | 'agile'

const MOST_CACHED_DISTANCES = 2_000_000
const MOST_CACHED_STATES = 16

/**
 * What a board allows while its links are in given states, and given sections have cover.
 * It never changes, so games share it, and each answer is worked out when first asked.
 */
export class Routes {
  /** The same wherever the links are in the same states. */
  readonly linkHash: number
  private readonly joinedTo: number[][] = []
  private readonly aroundOf: number[][] = []
  private readonly exitsFrom: LinkEnd[][] = []
  private readonly extraFrom: number[][] = []
  private readonly targetsFrom: number[][] = []
  private readonly flagsFrom: Uint8Array[] = []
  private readonly ownFlagsFrom: Uint8Array[] = []
  private readonly beamFlagsFrom: Uint8Array[] = []
  private readonly shotsFrom: number[][][] = []
  private rowsFrom = emptyRows()
  private rowsTo = emptyRows()
  private cachedDistances = 0

  constructor(
    readonly board: Board,
    readonly states: readonly LinkState[] = board.startingStates,
    private readonly variants = new Map<string, Routes>(),
    /** In rising order. */
    readonly covered: readonly number[] = [],
  ) {
    this.linkHash = hashOf(states.join())
  }

  withLink(link: number, state: LinkState): Routes {
    return this.states[link] === state
      ? this
      : this.variant(this.states.with(link, state), this.covered)
  }

  withCover(covered: readonly number[]): Routes {
    const routes = this.variant(this.states, covered)
    // Cover changes no distance.
    routes.rowsFrom = this.rowsFrom
    routes.rowsTo = this.rowsTo
    return routes
  }

  private variant(states: readonly LinkState[], covered: readonly number[]): Routes {
    const key = states.map((each) => each[0]).join('') + covered.join()
    let routes = this.variants.get(key)
    if (!routes) {
      if (this.variants.size >= MOST_CACHED_STATES) this.variants.clear()
      routes = new Routes(this.board, states, this.variants, covered)
      this.variants.set(key, routes)
    }
    return routes
  }

  /** Whether cover or a closed door cuts the line to a section. None cuts that to a joined one. */
  isCut(from: number, to: number): boolean {
    const isInTheWay =
      this.covered.includes(to) ||
      this.board.doorways[from].some((it) => it.to === to && this.states[it.link] === 'closed')
    return isInTheWay && !this.withJoined(from).includes(to)
  }

  /** Those of a section's target list that are not cut. */
  extraTargets(section: number): readonly number[] {
    return (this.extraFrom[section] ??= this.board.extraTargets[section].filter(
      (to) => !this.isCut(section, to),
    ))
  }

  joined(section: number): readonly number[] {
    return (this.joinedTo[section] ??= this.board.ends[section]
      .filter((end) => this.states[end.link] !== 'closed')
      .map((end) => end.to))
  }

  /** The section itself, and those joined to it. */
  withJoined(section: number): readonly number[] {
    return (this.aroundOf[section] ??= [section, ...this.joined(section)])
  }

  /** The links that can be moved along from here, in letter order. */
  exits(section: number): readonly LinkEnd[] {
    return (this.exitsFrom[section] ??= this.board.ends[section].filter(
      (end) => this.states[end.link] === 'open' && !end.wrongWay,
    ))
  }

  /** The section itself, those joined to it and its extra targets. */
  targets(section: number): readonly number[] {
    return (this.targetsFrom[section] ??= unique([
      ...this.withJoined(section),
      ...this.extraTargets(section),
    ]))
  }

  /** Nowhere off the map can be targeted. */
  canTarget(from: number, to: number): boolean {
    return to >= 0 && this.targetFlags(from)[to] === 1
  }

  /** As `targets`, but a 1 or a 0 for each section. */
  targetFlags(from: number): Uint8Array {
    return (this.flagsFrom[from] ??= this.flagsOf(this.targets(from)))
  }

  /** Likewise for the section alone, and for those that its beams pass through. */
  ownFlags(from: number): Uint8Array {
    return (this.ownFlagsFrom[from] ??= this.flagsOf([from]))
  }

  beamFlags(from: number): Uint8Array {
    return (this.beamFlagsFrom[from] ??= this.flagsOf(this.beamShots(from).flat()))
  }

  private flagsOf(sections: readonly number[]): Uint8Array {
    const flags = new Uint8Array(this.board.ids.length)
    for (const section of sections) flags[section] = 1
    return flags
  }

  /** Each joined section alone, then the entries of the beam box. */
  beamShots(section: number): readonly (readonly number[])[] {
    if (!this.shotsFrom[section]) {
      const uncut = this.board.beams[section].filter(
        (shot) => !shot.some((to) => this.isCut(section, to)),
      )
      const all = [...this.joined(section).map((to) => [to]), ...uncut]
      const distinct = new Map<string, number[]>()
      for (const shot of all) {
        const key = shot.toSorted((a, b) => a - b).join()
        if (!distinct.has(key)) distinct.set(key, shot)
      }
      this.shotsFrom[section] = [...distinct.values()]
    }
    return this.shotsFrom[section]
  }

  /** The fewest links from `from` to each section, or NO_ROUTE. */
  distances(from: number, travel: Travel): Uint16Array {
    return (this.rowsFrom[travel][from] ??= this.measure(from, travel, 'wrongWay'))
  }

  /** The fewest links from each section to `to`. One row serves all who are going there. */
  distancesTo(to: number, travel: Travel): Uint16Array {
    return (this.rowsTo[travel][to] ??= this.measure(to, travel, 'noWayBack'))
  }

  private measure(first: number, travel: Travel, barred: 'wrongWay' | 'noWayBack'): Uint16Array {
    const { ids, ends } = this.board
    this.cachedDistances += ids.length
    if (this.cachedDistances > MOST_CACHED_DISTANCES) {
      this.rowsFrom = emptyRows()
      this.rowsTo = emptyRows()
      this.cachedDistances = 0
    }
    const distances = new Uint16Array(ids.length).fill(NO_ROUTE)
    distances[first] = 0
    const queue = [first]
    for (const section of queue) {
      for (const end of ends[section]) {
        if (distances[end.to] !== NO_ROUTE || !this.carries(end, travel)) continue
        if (travel !== 'joined' && end[barred]) continue
        distances[end.to] = distances[section] + 1
        queue.push(end.to)
      }
    }
    return distances
  }

  private carries({ link, physique }: LinkEnd, travel: Travel): boolean {
    if (travel === 'joined') return this.states[link] !== 'closed'
    return this.states[link] === 'open' && (travel === 'agile' || physique === 0)
  }
}

function emptyRows(): Record<Travel, (Uint16Array | undefined)[]> {
  return { joined: [], plain: [], agile: [] }
}
