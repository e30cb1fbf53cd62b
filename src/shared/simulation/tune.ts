import type { AnyLevel } from '../level/ruleset'
import type { Adjustment } from './adjustments'
import type { Analyst, Job } from './analyst'
import { reseeded, simulate, type Following, type GamePool } from './simulate'
import type { Share } from './statistics'
import type { AnyTally } from './tally'

/** Its games were played on seeds that had no part in the search. */
export interface Proposal extends Share {
  changes: string[]
  level: AnyLevel
  reachesTarget: boolean
}

export interface Tuning {
  before: Share
  /** Best first. None if the level is on target already, or has nothing to change. */
  proposals: Proposal[]
}

const TOLERANCE = 0.03
const MOST_PROPOSALS = 4
/** Each stage has more games than the last, and dice of its own, so that luck is not carried over. */
const STAGES = {
  screen: { games: 200, slowGames: 150, purpose: 2 },
  sift: { games: 1000, slowGames: 400, purpose: 3 },
  confirm: { games: 3000, slowGames: 1000, purpose: 4 },
}
/** For proposals of one, two and three changes: how many are built on, and with how many adjustments each. */
const ROUNDS = [
  { bases: 1, adjustments: 12, until: 0.45 },
  { bases: 3, adjustments: 5, until: 0.8 },
  { bases: 2, adjustments: 6, until: 0.97 },
]
/** How many of a round's candidates get a closer look, and how far off they may have seemed. */
const SHORTLIST = { length: 6, within: 0.1 }

/** How many settings next to the nearest misses are tried, where games are slow. */
const MOST_NUDGES = 12

/** When choosing what to build on, passing the target counts as missing it by this much more. */
const OVERSHOOT = 0.15

const rate = ({ won, games }: Share) => won / games

export const isOnTarget = (share: Share, target: number): boolean =>
  Math.abs(rate(share) - target) <= TOLERANCE + 1e-9

interface Candidate {
  level: AnyLevel
  changes: string[]
  adjustments: Adjustment[]
  /** How much it changes: 1 is like doubling a figure. */
  size: number
  /** The latest, and largest, sample. */
  tally: AnyTally
  /** How far off it was on the screening dice, which every candidate shares. */
  screenedMiss?: number
  isSifted?: boolean
  isConfirmed?: boolean
  /** What its last adjustment was applied to, and how far. */
  last?: { base: Candidate; adjustment: Adjustment; steps: number }
}

const errorCodes = (analyst: Analyst, level: AnyLevel) =>
  analyst.problems(level).flatMap(({ severity, code }) => (severity === 'error' ? code : []))

/** The first with each key comes before any second. */
function varied<T>(list: T[], keyOf: (it: T) => string): T[] {
  const keys = list.map(keyOf)
  const firsts = list.filter((_, at) => keys.indexOf(keys[at]) === at)
  return [...firsts, ...list.filter((it) => !firsts.includes(it))]
}

const kindsOf = ({ adjustments }: Candidate) => String(adjustments.map(({ kind }) => kind).sort())

const keyOf = ({ changes }: Candidate) => JSON.stringify(changes.toSorted())

/** Not yet measured. */
function adjustedFrom(base: Candidate, adjustment: Adjustment, steps: number): Candidate {
  const { level, change } = adjustment.apply(steps)
  return {
    level,
    changes: [...base.changes, change],
    adjustments: [...base.adjustments, adjustment],
    size: base.size + steps * adjustment.stepSize,
    tally: base.tally,
    last: { base, adjustment, steps },
  }
}

const includesAll = (longer: Candidate, shorter: Candidate) =>
  shorter.changes.every((change) => longer.changes.includes(change))

class Search {
  private readonly seen = new Set<string>()
  private readonly oldErrors: string[]

  constructor(
    private readonly analyst: Analyst,
    private readonly pool: GamePool,
    private readonly job: Job,
    private readonly target: number,
    private readonly following: Following,
  ) {
    this.oldErrors = errorCodes(this.analyst, job.level)
  }

  async run(): Promise<Tuning> {
    const { level } = this.job
    this.following.onProgress?.(0, 'Playing the level as it is')
    const tally = await this.play(this.job, this.gamesIn('confirm'))
    const before = { won: tally.won, games: tally.games }
    if (this.isStopped || isOnTarget(before, this.target)) return { before, proposals: [] }

    const found = await this.explore({ level, changes: [], adjustments: [], size: 0, tally })
    let best = found.filter((it) => this.reaches(it))
    if (best.length === 0) {
      best = this.nearestFirst(found).slice(0, 2)
      for (const candidate of best) await this.measure(candidate, 'confirm')
      best = this.nearestFirst(best.filter((it) => it.isConfirmed))
    } else {
      // Fewest changes first, and then the nearest and smallest.
      const cost = (it: Candidate) => it.changes.length + this.miss(it) + TOLERANCE * it.size
      best.sort((a, b) => cost(a) - cost(b))
    }
    const proposals = varied(best, kindsOf)
      .slice(0, MOST_PROPOSALS)
      .sort((a, b) => best.indexOf(a) - best.indexOf(b))
      .map((it) => ({
        changes: it.changes,
        level: it.level,
        won: it.tally.won,
        games: it.tally.games,
        reachesTarget: this.reaches(it),
      }))
    return { before, proposals }
  }

  /** Tries one change, then adds a second to the most promising, and then a third. */
  private async explore(start: Candidate): Promise<Candidate[]> {
    const found: Candidate[] = []
    const reaching = () => found.filter((it) => this.reaches(it)).length
    let latest = [start]
    let from = 0.05
    for (const [depth, round] of ROUNDS.entries()) {
      // A second change is worth it to offer a choice, and a third only to get there at all.
      if (this.isStopped || reaching() >= (depth < 2 ? 2 : 1)) break
      const report = (share: number, doing: string) =>
        this.following.onProgress?.(from + share * (round.until - from), doing)
      const tries = latest
        .filter((it) => !this.reaches(it))
        .slice(0, round.bases)
        .flatMap((base) =>
          this.adjustmentsFor(base, round.adjustments).map((adjustment) => ({ base, adjustment })),
        )

      const adjusted: Candidate[] = []
      for (const [at, { base, adjustment }] of tries.entries()) {
        report((0.5 * at) / tries.length, `Trying ${adjustment.subject}`)
        const candidate = await this.apply(base, adjustment)
        if (candidate && !found.some((it) => this.reaches(it) && includesAll(candidate, it)))
          adjusted.push(candidate)
      }
      found.push(...adjusted)

      const shortlist = varied(this.nearestFirst(adjusted), kindsOf)
        .filter((it) => this.miss(it) <= SHORTLIST.within)
        .slice(0, SHORTLIST.length)
      for (const [at, candidate] of shortlist.entries()) {
        if (reaching() >= MOST_PROPOSALS) break
        report(0.5 + (0.5 * at) / shortlist.length, 'Confirming on fresh seeds')
        await this.lookCloser(candidate)
      }
      // Changes that all pull one way read better than one that overshoots and one that takes it back.
      const promise = (it: Candidate) =>
        this.miss(it) + (this.side(it) === this.side(start) ? 0 : OVERSHOOT)
      latest = adjusted.toSorted((a, b) => promise(a) - promise(b))
      from = round.until
    }
    if (this.analyst.isSlow) await this.closeIn(start, found)
    return found
  }

  /**
   * A slow game is screened on so few games that luck can stop an adjustment some steps from the target.
   * So the nearest misses are moved a step at a time, on the larger samples, and added to `found`.
   */
  private async closeIn(start: Candidate, found: Candidate[]): Promise<void> {
    const from = ROUNDS.at(-1)!.until
    for (let nudges = 0; nudges < MOST_NUDGES; nudges++) {
      if (this.isStopped || found.some((it) => this.reaches(it))) return
      const next = this.nearestFirst(found.filter((it) => it.isSifted))
        .flatMap((it) => this.nudged(it, this.side(it) === this.side(start)))
        .find((it) => !this.seen.has(keyOf(it)) && this.isPlayable(it) && this.isSound(it))
      if (!next) return
      this.following.onProgress?.(from + ((1 - from) * nudges) / MOST_NUDGES, 'Closing in')
      this.seen.add(keyOf(next))
      await this.lookCloser(next)
      if (next.isSifted) found.push(next)
    }
  }

  /** Its last adjustment a step nearer the target, and if it falls short, a first step of each other adjustment. */
  private nudged(candidate: Candidate, isShort: boolean): Candidate[] {
    const { base, adjustment, steps } = candidate.last!
    const next = steps + (this.side(candidate) === this.side(base) ? 1 : -1)
    const round = isShort ? ROUNDS.at(candidate.adjustments.length) : undefined
    return [
      ...(next >= 1 && next <= adjustment.steps ? [adjustedFrom(base, adjustment, next)] : []),
      ...this.adjustmentsFor(candidate, round?.adjustments ?? 0).map((it) =>
        adjustedFrom(candidate, it, 1),
      ),
    ]
  }

  private async lookCloser(candidate: Candidate): Promise<void> {
    await this.measure(candidate, 'sift')
    if (this.miss(candidate) <= TOLERANCE + 0.01) await this.measure(candidate, 'confirm')
  }

  private adjustmentsFor({ level, tally, adjustments }: Candidate, most: number): Adjustment[] {
    const direction = rate(tally) > this.target ? 1 : -1
    return this.analyst
      .adjustments({ ...this.job, level }, tally, direction)
      .filter(({ subject }) => !adjustments.some((it) => it.subject === subject))
      .slice(0, most)
  }

  /** Doubles the step until it passes the target, then halves the gap. Gives the nearest setting. */
  private async apply(base: Candidate, adjustment: Adjustment): Promise<Candidate | undefined> {
    const tried: Candidate[] = []
    const outside = adjustment.steps + 1
    for (let [short, past] = [0, outside]; past - short > 1 && !this.isStopped;) {
      const steps =
        past === outside
          ? Math.min(2 * short || 1, adjustment.steps)
          : Math.floor((short + past) / 2)
      const candidate = adjustedFrom(base, adjustment, steps)
      if (!this.isPlayable(candidate)) break
      await this.measure(candidate, 'screen')
      tried.push(candidate)
      if (this.side(candidate) === this.side(base) && this.miss(candidate) > TOLERANCE / 2)
        short = steps
      else past = steps
    }
    // Where nothing moves a hopeless or a certain game, the largest change is the one to build on.
    const isForegone = base.tally.won === 0 || base.tally.won === base.tally.games
    const isFlat = isForegone && tried.every((it) => rate(it.tally) === rate(base.tally))
    const best = this.nearestFirst(isFlat ? tried.reverse() : tried).find((it) => this.isSound(it))
    if (!best || this.isStopped) return undefined
    const key = keyOf(best)
    const isPadding = !isFlat && this.miss(best) >= (base.screenedMiss ?? Infinity)
    if (isPadding || this.seen.has(key)) return undefined
    this.seen.add(key)
    return best
  }

  private async measure(candidate: Candidate, stage: keyof typeof STAGES): Promise<void> {
    if (candidate.isConfirmed) return
    const games = this.gamesIn(stage)
    const job = reseeded(this.job, STAGES[stage].purpose)
    const tally = await this.play({ ...job, level: candidate.level }, games)
    if (tally.games < games) return
    candidate.tally = tally
    if (stage === 'screen') candidate.screenedMiss = this.miss(candidate)
    candidate.isSifted = stage !== 'screen'
    candidate.isConfirmed = stage === 'confirm'
  }

  private gamesIn(stage: keyof typeof STAGES): number {
    return STAGES[stage][this.analyst.isSlow ? 'slowGames' : 'games']
  }

  private isPlayable({ level }: Candidate): boolean {
    return this.analyst.blockers(level, this.job.heroes).length === 0
  }

  /** By code, since the message of an error that was there before may hold a changed number. */
  private isSound({ level }: Candidate): boolean {
    const codes = errorCodes(this.analyst, level)
    const count = (list: string[], code: string) => list.filter((it) => it === code).length
    return codes.every((code) => count(codes, code) <= count(this.oldErrors, code))
  }

  private reaches({ isConfirmed = false, tally }: Candidate): boolean {
    return isConfirmed && isOnTarget(tally, this.target)
  }

  private side({ tally }: Candidate): number {
    return Math.sign(rate(tally) - this.target)
  }

  private miss({ tally }: Candidate): number {
    return Math.abs(rate(tally) - this.target)
  }

  private nearestFirst(candidates: Candidate[]): Candidate[] {
    return candidates.toSorted((a, b) => this.miss(a) - this.miss(b))
  }

  private play(job: Job, games: number): Promise<AnyTally> {
    return simulate(this.pool, job, games, { signal: this.following.signal })
  }

  private get isStopped(): boolean {
    return this.following.signal?.aborted ?? false
  }
}

/** Looks for a few small changes that bring the win rate to within 3 points of `target`, from 0 to 1. */
export async function tune(
  analyst: Analyst,
  pool: GamePool,
  job: Job,
  target: number,
  following: Following = {},
): Promise<Tuning> {
  const tuning = await new Search(analyst, pool, job, target, following).run()
  if (!following.signal?.aborted) following.onProgress?.(1, 'Done')
  return tuning
}
