import type { Game } from '../../engine/game'

/** An entry is the two halves of a position's hash, and its value. */
const STRIDE = 3
const FIRST_SIZE = 1024

/** A value for each position, kept by a 64-bit hash in memory that a worker can be sent. */
export class PositionTable {
  /** The hash of the position last given to `find`. */
  high = 0
  low = 0
  size = 0
  private values: Float32Array

  constructor(public entries: Int32Array = new Int32Array(FIRST_SIZE * STRIDE)) {
    this.values = new Float32Array(entries.buffer)
    for (let at = 0; at < entries.length; at += STRIDE) if (entries[at] !== 0) this.size++
  }

  /** NaN if it has none. */
  find(game: Game): number {
    this.hash(game)
    const at = this.placeOf(this.high, this.low)
    return this.entries[at] === 0 ? NaN : this.values[at + 2]
  }

  set(high: number, low: number, value: number): void {
    const at = this.placeOf(high, low)
    if (this.entries[at] === 0) this.size++
    this.entries[at] = high
    this.entries[at + 1] = low
    this.values[at + 2] = value
    if (this.size * STRIDE > 0.7 * this.entries.length) this.grow()
  }

  private placeOf(high: number, low: number): number {
    const { entries } = this
    const last = entries.length / STRIDE - 1
    for (let slot = (low ^ (low >>> 15)) & last; ; slot = (slot + 1) & last) {
      const at = slot * STRIDE
      if (entries[at] === 0 || (entries[at] === high && entries[at + 1] === low)) return at
    }
  }

  private grow(): void {
    const { entries, values } = this
    this.entries = new Int32Array(entries.length * 2)
    this.values = new Float32Array(this.entries.buffer)
    this.size = 0
    for (let at = 0; at < entries.length; at += STRIDE)
      if (entries[at] !== 0) this.set(entries[at], entries[at + 1], values[at + 2])
  }

  private hash(game: Game): void {
    const { section, health, standing, waypoint, left, done, trackers, fired, mission } = game
    this.high = this.low = 0
    this.mix((game.round << 21) + (game.spent << 1) + (game.phase === 'action' ? 1 : 0))
    this.mix(game.roundsSurvived)
    for (let at = 0; at < section.length; at++) {
      const stands = standing[at] === 'in-play' ? 0 : standing[at] === 'called' ? 1 : 2
      this.mix((health[at] << 14) + ((section[at] + 1) << 2) + stands)
      if (waypoint[at] > 0 && health[at] > 0) this.mix(-waypoint[at])
    }
    // Uses without limit count as none, and never change.
    for (let at = 0; at < left.length; at++) this.mix(left[at] | 0)
    for (let at = 0; at < trackers.length; at++) this.mix(trackers[at])
    for (let at = 0; at < done.length; at++) this.mix(done[at] ? 1 : 0)
    for (let at = 0; at < fired.length; at++) this.mix(fired[at] ? 1 : 0)
    if (mission.hasEffects) this.mix(game.routes.linkHash)
    if (mission.usesFormat2) {
      for (const list of [game.statuses, game.terrain, game.type, game.home, game.extra, game.due])
        for (let at = 0; at < list.length; at++) this.mix(list[at])
    }
    // An empty entry is all zeros.
    this.high |= 1
  }

  private mix(number: number): void {
    const high = Math.imul(this.high ^ number, 0x85ebca6b)
    const low = Math.imul(this.low + number, 0xc2b2ae35)
    this.high = ((high ^ (high >>> 13)) + 0x165667b1) | 0
    this.low = ((low ^ (low >>> 16)) + 0x27d4eb2f) | 0
  }
}
