import type { Game } from '../../engine/game'
import { copyGame, overwrite } from '../../engine/copy'
import { Features } from './features'

/** When in a round a position is judged. */
export const MOMENTS = { start: 0, moved: 1, acted: 2 } as const
export type Moment = (typeof MOMENTS)[keyof typeof MOMENTS]

/** A feature has a weight for each moment, and then one that they share. Features may share a row. */
const ROW = 4
const SHARED = 3
const ROWS = 2 ** 16

export const newSquares = (): Float32Array => new Float32Array(ROWS)
export const newWeights = (): Float32Array => new Float32Array(ROWS * ROW)

/** The size of a first correction, and how soon corrections shrink. */
const LEARNING = { rate: 0.035, firstSquare: 3, ownShare: 0.7 }
/** A win's value with the party nearly gone, and with it whole. */
const WIN = { least: 0.82, most: 0.98 }

const [WORLD, PARTY, FIRST_HERO] = [0, 1, 2]

/** Estimates the chance of winning from a position, as the logistic of its features' weights. */
export class Evaluator {
  /** What a loss is worth for each of: meeting every objective, and defeating every enemy. */
  consolation = 0.025
  private readonly features: Features
  /** The position last settled on. What another shares with it is not added up again. */
  private readonly known: Game
  private readonly sums: Float64Array
  private moment: Moment | undefined
  private stage = 0

  constructor(
    like: Game,
    readonly weights: Float32Array,
  ) {
    this.features = new Features(like.mission)
    this.known = copyGame(like)
    this.sums = new Float64Array(FIRST_HERO + like.mission.heroCount)
  }

  valueAtEnd(game: Game): number {
    const { creatures, heroCount, needed } = game.mission
    let [kept, dealt] = [0, 0]
    for (let at = 0; at < creatures.length; at++) {
      const share = game.health[at] / creatures[at].health
      if (at >= heroCount) dealt += (1 - share) / (creatures.length - heroCount)
      else if (share > 0) kept += (0.8 + 0.2 * share) / heroCount
    }
    if (game.outcome === 'won') return WIN.least + (WIN.most - WIN.least) * kept
    const met = needed.filter((holds) => holds(game)).length / (needed.length || 1)
    return 0.01 + this.consolation * (met + dealt)
  }

  /** Call this when the weights have changed. */
  forget(): void {
    this.moment = undefined
  }

  /** As `valueOf`, and makes positions that are near this one quick to judge. */
  settleOn(game: Game, moment: Moment): number {
    return this.valueOf(game, moment, true)
  }

  valueOf(game: Game, moment: Moment, settles = false): number {
    if (game.outcome !== 'playing') return this.valueAtEnd(game)
    const { known, sums } = this
    const stage = this.features.readStage(game)
    const isNew = moment !== this.moment || stage !== this.stage || !isSameScene(game, known)
    let total = 0
    for (let part = 0; part < sums.length; part++) {
      const isKnown = !isNew && this.isKnown(game, part, moment)
      const sum = isKnown ? sums[part] : this.sumOf(game, part, moment)
      if (settles) sums[part] = sum
      total += sum
    }
    if (settles) {
      overwrite(known, game)
      this.moment = moment
      this.stage = stage
    }
    return 1 / (1 + Math.exp(-total))
  }

  /** Moves the estimate towards `target`. `squares` adds up each row's past errors, so that a rare feature learns fastest (AdaGrad). */
  learn(game: Game, moment: Moment, target: number, squares: Float32Array): void {
    const { features, weights } = this
    features.count = 0
    features.readStage(game)
    for (let part = 0; part < this.sums.length; part++) this.list(game, part, moment)
    const error = target - 1 / (1 + Math.exp(-this.sum(moment)))
    const { codes, amounts, count } = features
    for (let at = 0; at < count; at++) {
      const row = codes[at] & (ROWS - 1)
      const slope = error * amounts[at]
      const step =
        (LEARNING.rate * slope) / Math.sqrt(LEARNING.firstSquare + (squares[row] += slope * slope))
      weights[row * ROW + SHARED] += step
      weights[row * ROW + moment] += LEARNING.ownShare * step
    }
  }

  private isKnown(game: Game, part: number, moment: Moment): boolean {
    const { known } = this
    if (part === WORLD) return isSameWorld(game, known)
    if (part === PARTY) return false
    const hero = part - FIRST_HERO
    return (
      game.section[hero] === known.section[hero] &&
      game.health[hero] === known.health[hero] &&
      (moment === MOMENTS.acted || isSameFrom(game.health, known.health, game.mission.heroCount))
    )
  }

  private sumOf(game: Game, part: number, moment: Moment): number {
    this.features.count = 0
    this.list(game, part, moment)
    return this.sum(moment)
  }

  private list(game: Game, part: number, moment: Moment): void {
    if (part === WORLD) this.features.listWorld(game)
    else if (part === PARTY) this.features.listParty(game)
    else this.features.listHero(game, part - FIRST_HERO, moment !== MOMENTS.acted)
  }

  private sum(moment: Moment): number {
    const { weights } = this
    const { codes, amounts, count } = this.features
    let sum = 0
    for (let at = 0; at < count; at++) {
      const row = (codes[at] & (ROWS - 1)) * ROW
      sum += amounts[at] * (weights[row + SHARED] + weights[row + moment])
    }
    return sum
  }
}

function isSameFrom(a: readonly number[], b: readonly number[], first = 0): boolean {
  for (let at = first; at < a.length; at++) if (a[at] !== b[at]) return false
  return true
}

/** In all that the Heroes' features depend on, but for the Heroes themselves. */
const isSameScene = (a: Game, b: Game): boolean =>
  a.round === b.round &&
  a.routes === b.routes &&
  isSameFrom(a.section, b.section, a.mission.heroCount) &&
  (!a.mission.usesFormat2 || (isSameFrom(a.type, b.type) && isSameFrom(a.terrain, b.terrain)))

function isSameWorld(a: Game, b: Game): boolean {
  for (let at = 0; at < a.left.length; at++) if (a.left[at] !== b.left[at]) return false
  return (
    isSameFrom(a.health, b.health, a.mission.heroCount) &&
    isSameFrom(a.trackers, b.trackers) &&
    (!a.mission.usesFormat2 ||
      (isSameFrom(a.statuses, b.statuses) &&
        isSameFrom(a.extra, b.extra) &&
        isSameFrom(a.due, b.due)))
  )
}
