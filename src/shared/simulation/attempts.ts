// How far tuning should take one adjustment.
import type { Adjustment, Direction } from './adjustments'
import { rateOf } from './statistics'
import type { Trial, Trials } from './trials'

/** One more change to a trial, meant to bring one of its parties to the target. */
export interface Attempt {
  base: Trial
  party: number
  direction: Direction
  adjustment: Adjustment
  /** That party's win rate on the screening dice, without the change. */
  unchanged: number
}

/** As near as a screening can tell. */
const NEAR = 0.015
/** More than luck explains. */
const CLEARLY_WORSE = 0.06
const MOST_CORRECTIONS = 2

/** Doubles the steps until they pass the target, then halves the gap. Undefined if no setting helps. */
export async function screened(trials: Trials, attempt: Attempt): Promise<Trial | undefined> {
  const { base, party, direction, adjustment, unchanged } = attempt
  const tried: Trial[] = []
  const outside = adjustment.steps + 1
  for (let [short, past] = [0, outside]; past - short > 1;) {
    const steps =
      past === outside ? Math.min(2 * short || 1, adjustment.steps) : Math.floor((short + past) / 2)
    const adjusted = trials.adjusted(base, adjustment, steps)
    if (!adjusted) break
    const trial = await trials.measured(adjusted, 'screen')
    tried.push(trial)
    const isWorse = trials.miss(trial) > trials.miss(base) + CLEARLY_WORSE
    if (direction * trials.excess(trial, party) > NEAR && !isWorse) short = steps
    else past = steps
  }
  const gain = ({ played }: Trial) => direction * (unchanged - rateOf(played[party].tally))
  // Where nothing moves a hopeless or a certain game, the largest change is the one to build on.
  const isFlat = (unchanged === 0 || unchanged === 1) && tried.every((it) => gain(it) === 0)
  const choices = isFlat ? tried.reverse() : trials.nearestFirst(tried.filter((it) => gain(it) > 0))
  return choices.find((it) => trials.isSound(it))
}

/** Plays a screened trial on more games. Those may show that it needs more steps, or fewer. */
export async function sifted(trials: Trials, attempt: Attempt, rough: Trial): Promise<Trial> {
  const { base, party, adjustment } = attempt
  const gap = trials.excess(base, party)
  let best = await trials.measured(rough, 'sift')
  for (let count = 0; count < MOST_CORRECTIONS; count++) {
    const { steps } = best.changes.at(-1)!
    const covered = 1 - trials.excess(best, party) / gap
    const wanted = Math.max(1, Math.min(Math.round(steps / covered), adjustment.steps))
    const adjusted = covered > 0 && wanted !== steps && trials.adjusted(base, adjustment, wanted)
    if (!adjusted || !trials.isSound(adjusted)) break
    const next = await trials.measured(adjusted, 'sift')
    if (trials.miss(next) >= trials.miss(best)) break
    best = next
  }
  return best
}

/** The same changes, with the last a step nearer the target, if it has one. Not yet measured. */
export function stepNearer(trials: Trials, attempt: Attempt, trial: Trial): Trial | undefined {
  const { base, party, direction, adjustment } = attempt
  const steps = trial.changes.at(-1)!.steps + Math.sign(direction * trials.excess(trial, party))
  if (steps < 1 || steps > adjustment.steps) return undefined
  const next = trials.adjusted(base, adjustment, steps)
  return next && trials.isSound(next) ? next : undefined
}
