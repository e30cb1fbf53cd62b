// The versions of a level that tuning tries, and how each is measured.
import { sum } from '../base/lists'
import type { AnyLevel } from '../level/ruleset'
import type { Adjustment } from './adjustments'
import type { Analyst, Job, Result } from './analyst'
import { practise } from './practice'
import { reseeded, simulate, type GamePool } from './simulate'
import { rateOf } from './statistics'

/** Each stage has more games than the last, and dice of its own, so that luck is not carried over. */
const STAGES = {
  screen: { games: 200, slowGames: 150, purpose: 2 },
  sift: { games: 1000, slowGames: 400, purpose: 3 },
  confirm: { games: 3000, slowGames: 1000, purpose: 4 },
}
type Stage = keyof typeof STAGES

export interface Trial {
  level: AnyLevel
  changes: { adjustment: Adjustment; steps: number; text: string }[]
  /** Smallest party first. Until the trial is measured, they are those of the one that it was made from. */
  played: Result[]
  stage?: Stage
}

/** Thrown out of the search when its signal is aborted. */
export class Stopped extends Error {}

export class Trials {
  private readonly oldErrors: string[]

  constructor(
    private readonly analyst: Analyst,
    private readonly pool: GamePool,
    private readonly job: Job,
    readonly target: number,
    private readonly signal?: AbortSignal,
  ) {
    this.oldErrors = this.errorCodes(job.level)
  }

  /** Not yet measured. Undefined if one of the parties could not play it. */
  adjusted(base: Trial, adjustment: Adjustment, steps: number): Trial | undefined {
    const { level, change: text } = adjustment.apply(steps)
    const { played, changes } = base
    if (played.some(({ job }) => this.analyst.blockers(level, job.heroes).length > 0))
      return undefined
    return { level, changes: [...changes, { adjustment, steps, text }], played }
  }

  /** Whether it adds no error. By code, since the message of an old one may hold a changed number. */
  isSound({ level }: Trial): boolean {
    const codes = this.errorCodes(level)
    const count = (list: string[], code: string) => list.filter((it) => it === code).length
    return codes.every((code) => count(codes, code) <= count(this.oldErrors, code))
  }

  /** Except when confirming, a party that the last change does not affect keeps the results that it had. */
  async measured(trial: Trial, stage: Stage): Promise<Trial> {
    const { level, changes } = trial
    const affects = stage === 'confirm' ? undefined : changes.at(-1)?.adjustment.affects
    const played = await Promise.all(
      trial.played.map((it) =>
        affects?.(it.job.heroes!.length) === false ? it : this.play({ ...it.job, level }, stage),
      ),
    )
    return { ...trial, played, stage }
  }

  /**
   * A bot that practises screens with what it knew before the change, sifts after a little more practice,
   * and confirms after learning the level from nothing.
   */
  async play({ knowledge, ...plain }: Job, stage: Stage): Promise<Result> {
    const { pool, signal } = this
    const job = reseeded({ ...plain, seed: this.job.seed }, STAGES[stage].purpose)
    if (stage === 'confirm') return this.scored(await practise(pool, job, { signal }), stage)
    // A solution is of no use on any other level.
    if (stage === 'screen' && !knowledge?.isSolved) return this.scored({ ...job, knowledge }, stage)
    return this.scored(await practise(pool, job, { from: knowledge, isBrief: true, signal }), stage)
  }

  /** The games of a bot that is ready. */
  async scored(job: Job, stage: Stage): Promise<Result> {
    const games = STAGES[stage][this.analyst.isSlow ? 'slowGames' : 'games']
    const tally = await simulate(this.pool, job, games, { signal: this.signal })
    if (this.signal?.aborted) throw new Stopped()
    return { job, tally }
  }

  /** How far a party's win rate is above the target. */
  excess({ played }: Trial, party: number): number {
    return rateOf(played[party].tally) - this.target
  }

  /** The root mean square over the parties, so that the one furthest off counts for most. */
  miss(trial: Trial): number {
    const squares = trial.played.map((_, party) => this.excess(trial, party) ** 2)
    return Math.sqrt(sum(squares) / squares.length)
  }

  nearestFirst(trials: Trial[]): Trial[] {
    return trials.toSorted((a, b) => this.miss(a) - this.miss(b))
  }

  private errorCodes(level: AnyLevel): string[] {
    return this.analyst.problems(level).flatMap((it) => (it.severity === 'error' ? it.code : []))
  }
}
