import { sum } from '../base/lists'
import type { AnyLevel } from '../level/ruleset'
import { interleaved, type Adjustment, type Direction } from './adjustments'
import type { Analyst, Job } from './analyst'
import { screened, sifted, stepNearer, type Attempt } from './attempts'
import { practise } from './practice'
import { inTurns } from './runner'
import { eachSize, partyOf, type Following, type GamePool } from './simulate'
import { rateOf, type Share } from './statistics'
import type { AnyTally } from './tally'
import { Stopped, Trials, type Trial } from './trials'

/** Its own figures are those of the largest party. */
export interface Rates extends Share {
  /** Each party that is tuned for, the smallest first. */
  parties: (Share & Pick<Job, 'heroes'>)[]
  reachesTarget: boolean
}

export interface Proposal extends Rates {
  changes: string[]
  /** What each change is to. */
  subjects: string[]
  level: AnyLevel
  /** Whether its games were played, and practised for, on seeds that had no part in the search. */
  isConfirmed: boolean
}

export interface Tuning {
  before: Rates
  /** Best first, once the search is over. None if the level is on target, or nothing brings it nearer. */
  proposals: Proposal[]
}

export interface TuningOptions extends Following {
  signal?: AbortSignal
  /** Aims at the target for the first Hero, the first two, and so on up to the whole party. */
  forAllSizes?: boolean
  isLocked?(adjustment: Adjustment): boolean
  /** For the level as it is, which the caller's bot may know already. */
  practise?: typeof practise
  /** Hears of proposals as they are found, and again as they are confirmed or dropped. */
  onFound?(sofar: Tuning): void
}

/** Each round adds a change to the nearest few trials, its `bases`, in so many `attempts` between them. */
const ONE_PARTY = { tolerance: 0.03, rounds: 3, bases: 3, attempts: 18, proposals: 4 }
const SEVERAL_PARTIES = { tolerance: 0.05, rounds: 6, bases: 2, attempts: 32, proposals: 2 }
const planFor = (parties: number) => (parties > 1 ? SEVERAL_PARTIES : ONE_PARTY)

/** How far from the target each of that many parties may be. */
export const toleranceFor = (parties: number): number => planFor(parties).tolerance

export const isOnTarget = (share: Share, target: number, tolerance = toleranceFor(1)): boolean =>
  Math.abs(rateOf(share) - target) <= tolerance + 1e-9

/** Every adjustment that tuning might try first, for a list of what can be locked. */
export function everyAdjustment(analyst: Analyst, job: Job, tally: AnyTally): Adjustment[] {
  const [smallest = job] = eachSize(analyst, job)
  return ([1, -1] as const).flatMap((direction) => [
    ...analyst.adjustments(job, tally, direction),
    // The tally is another party's, but it only sets the order.
    ...(analyst.sizeAdjustments?.(smallest, tally, direction) ?? []),
  ])
}

/** The share of the progress bar for the level as it is. */
const FIRST_SHARE = 0.1
/** When choosing what to build on, passing the target counts as missing it by this much more. */
const OVERSHOOT = 0.15
/** How many near misses are offered, if nothing reaches the target. */
const NEAREST = 2
/** Among those, one more change must bring it this much nearer. */
const WORTH_A_CHANGE = 0.005

const subjectsOf = ({ changes }: Trial) => changes.map(({ adjustment }) => adjustment.subject)
const keyOf = ({ changes }: Trial) => JSON.stringify(changes.map(({ text }) => text).sort())
const isConfirmed = ({ stage }: Trial) => stage === 'confirm'

class Search {
  /** Every trial that has been sifted, with its latest results, in the order found. */
  private readonly found = new Map<string, Trial>()
  /** What led to each of those. */
  private readonly attempts = new Map<string, Attempt>()
  private readonly plan: typeof ONE_PARTY
  private share = FIRST_SHARE

  constructor(
    private readonly analyst: Analyst,
    private readonly trials: Trials,
    private readonly start: Trial,
    /** How many trials to confirm at once. */
    private readonly width: number,
    private readonly options: TuningOptions,
  ) {
    this.plan = planFor(start.played.length)
  }

  async run(): Promise<void> {
    const { rounds } = this.plan
    if (this.reaches(this.start)) return
    this.options.onFound?.(this.tuning(this.offered()))
    for (let round = 0; round < rounds; round++) {
      // A second change is worth it to offer a choice, and more only to get there at all.
      if (this.reaching().length >= (round === 1 ? 2 : 1)) break
      await this.explore(round)
      const hopeful = this.reaching()
      await this.confirm(hopeful)
      if (this.reaching().length === 0) await this.stepPast(hopeful)
    }
    await this.confirm(this.offered())
  }

  /** Only what is confirmed: fewest changes first, and then the nearest and smallest. */
  result(): Tuning {
    const best = this.offered([...this.found.values()].filter(isConfirmed))
    const size = ({ changes }: Trial) => sum(changes.map((it) => it.steps * it.adjustment.stepSize))
    const cost = (it: Trial) =>
      this.reaches(it)
        ? it.changes.length + this.trials.miss(it) + this.plan.tolerance * size(it)
        : 0
    return this.tuning(best.sort((a, b) => cost(a) - cost(b)))
  }

  /** Screens one more change to each base. Sifts at once what looks on target, and at the end the nearest of the rest. */
  private async explore(round: number): Promise<void> {
    const { trials, plan } = this
    const attempts = await this.attemptsIn(round)
    const rest = new Map<Trial, Attempt>()
    for (const [at, attempt] of attempts.entries()) {
      if (this.reaching().length >= plan.proposals) return
      // Later rounds are needed less often, so they get less of the bar.
      const done = Math.sqrt((round + at / attempts.length) / plan.rounds)
      this.share = FIRST_SHARE + (1 - 2 * FIRST_SHARE) * done
      this.report(`Trying ${attempt.adjustment.subject}`)
      const trial = await screened(trials, attempt)
      if (!trial) continue
      if (this.reaches(trial, 2 * plan.tolerance)) await this.sift(trial, attempt)
      else rest.set(trial, attempt)
    }
    this.report('Testing the most promising changes')
    for (const trial of this.promisingFirst([...rest.keys()]).slice(0, plan.bases))
      await this.sift(trial, rest.get(trial)!)
  }

  private async attemptsIn(round: number): Promise<Attempt[]> {
    const latest = [this.start, ...this.found.values()].filter(
      (it) => it.changes.length === round && !this.reaches(it),
    )
    const bases = this.promisingFirst(latest).slice(0, this.plan.bases)
    const lists = await Promise.all(bases.map((base) => this.attemptsOn(base)))
    return interleaved(lists).slice(0, this.plan.attempts)
  }

  /** The parties that are off target take turns, the furthest off first. */
  private async attemptsOn(base: Trial): Promise<Attempt[]> {
    const { analyst, trials, plan, options } = this
    const { level, played } = base
    const off = (party: number) => Math.abs(trials.excess(base, party))
    const parties = [...played.keys()].filter((it) => off(it) > plan.tolerance)
    const lists: Attempt[][] = []
    for (const party of parties.sort((a, b) => off(b) - off(a))) {
      const [job, { tally }] = [{ ...played[party].job, level }, played[party]]
      const direction: Direction = trials.excess(base, party) > 0 ? 1 : -1
      const unchanged = rateOf((await trials.play(job, 'screen')).tally)
      const scaling = played.length > 1 ? analyst.sizeAdjustments?.(job, tally, direction) : []
      const open = interleaved([scaling ?? [], analyst.adjustments(job, tally, direction)]).filter(
        (it) => !options.isLocked?.(it) && !subjectsOf(base).includes(it.subject),
      )
      lists.push(open.map((adjustment) => ({ base, party, direction, adjustment, unchanged })))
    }
    const firsts = interleaved(lists).slice(0, 2 * plan.attempts)
    const texts = firsts.map(({ adjustment }) => adjustment.apply(1).change)
    return firsts.filter((_, at) => texts.indexOf(texts[at]) === at)
  }

  private async sift(trial: Trial, attempt: Attempt): Promise<void> {
    const subjects = subjectsOf(trial)
    const repeats = (other: Trial) => subjectsOf(other).every((it) => subjects.includes(it))
    const reaching = this.reaching()
    if (reaching.length >= this.plan.proposals || reaching.some(repeats)) return
    const closer = await sifted(this.trials, attempt, trial)
    this.attempts.set(keyOf(closer), attempt)
    if (!this.found.has(keyOf(closer))) this.keep(closer)
  }

  /** A proposal that just fails to be confirmed is often one step from another that would be. */
  private async stepPast(failed: Trial[]): Promise<void> {
    for (const key of failed.map(keyOf)) {
      const next = stepNearer(this.trials, this.attempts.get(key)!, this.found.get(key)!)
      if (!next || this.found.has(keyOf(next))) continue
      this.attempts.set(keyOf(next), this.attempts.get(key)!)
      const trial = await this.trials.measured(next, 'sift')
      this.keep(trial)
      if (this.reaches(trial, 1.5 * this.plan.tolerance)) await this.confirm([trial])
    }
  }

  private async confirm(trials: Trial[]): Promise<void> {
    const waiting = trials.filter((it) => !isConfirmed(it))
    if (waiting.length > 0) this.report('Confirming on fresh dice')
    await inTurns(waiting, this.width, async (it) =>
      this.keep(await this.trials.measured(it, 'confirm')),
    )
  }

  private keep(trial: Trial): void {
    this.found.set(keyOf(trial), trial)
    this.options.onFound?.(this.tuning(this.offered()))
  }

  /** Changes that all pull one way read better than one that overshoots and one that takes it back. */
  private promisingFirst(list: Trial[]): Trial[] {
    const { trials, start } = this
    const overshoots = (it: Trial) =>
      it.played.length === 1 && trials.excess(it, 0) * trials.excess(start, 0) < 0
    const cost = (it: Trial) => trials.miss(it) + (overshoots(it) ? OVERSHOOT : 0)
    return list.toSorted((a, b) => cost(a) - cost(b))
  }

  private reaches({ played }: Trial, tolerance = this.plan.tolerance): boolean {
    return played.every(({ tally }) => isOnTarget(tally, this.trials.target, tolerance))
  }

  private reaching(among = [...this.found.values()]): Trial[] {
    return among.filter((it) => this.reaches(it)).slice(0, this.plan.proposals)
  }

  /** Those on target, or failing any, the nearest that improve on the level as it is. */
  private offered(among = [...this.found.values()]): Trial[] {
    const { trials, start } = this
    const reaching = this.reaching(among)
    const better = among.filter((it) => trials.miss(it) < trials.miss(start))
    const cost = (it: Trial) => trials.miss(it) + WORTH_A_CHANGE * it.changes.length
    return reaching.length > 0
      ? reaching
      : better.sort((a, b) => cost(a) - cost(b)).slice(0, NEAREST)
  }

  private tuning(offered: Trial[]): Tuning {
    const proposals = offered.map((it) => ({
      ...this.ratesOf(it),
      changes: it.changes.map(({ text }) => text),
      subjects: subjectsOf(it),
      level: it.level,
      isConfirmed: isConfirmed(it),
    }))
    return { before: this.ratesOf(this.start), proposals }
  }

  private ratesOf(trial: Trial): Rates {
    const parties = trial.played.map(({ job: { heroes }, tally: { won, games } }) => ({
      heroes,
      won,
      games,
    }))
    const { won, games } = parties.at(-1)!
    return { won, games, parties, reachesTarget: this.reaches(trial) }
  }

  private report(doing: string): void {
    this.options.onProgress?.(this.share, doing)
  }
}

/**
 * Looks for a few small changes that bring the win rate near `target`, from 0 to 1.
 * If it is stopped, it gives those that it had confirmed, or rejects if it had not yet measured the level.
 */
export async function tune(
  analyst: Analyst,
  pool: GamePool,
  job: Job,
  target: number,
  options: TuningOptions = {},
): Promise<Tuning> {
  const { signal, onProgress, forAllSizes, practise: prepare = practise } = options
  const trials = new Trials(analyst, pool, job, target, signal)
  const jobs = forAllSizes ? eachSize(analyst, job) : [{ ...job, heroes: partyOf(analyst, job) }]
  const shares = jobs.map(() => 0)
  onProgress?.(0, 'Playing the level as it is')
  const played = await Promise.all(
    jobs.map(async (it, party) => {
      const onPractice = (share: number) => {
        shares[party] = share / jobs.length
        onProgress?.(FIRST_SHARE * sum(shares), 'Practising the level as it is')
      }
      return trials.scored(await prepare(pool, it, { signal, onProgress: onPractice }), 'confirm')
    }),
  )
  const start: Trial = { level: job.level, changes: [], played }
  const search = new Search(analyst, trials, start, Math.ceil(pool.size / jobs.length), options)
  try {
    await search.run()
    onProgress?.(1, 'Done')
  } catch (error) {
    if (!(error instanceof Stopped)) throw error
  }
  return search.result()
}
