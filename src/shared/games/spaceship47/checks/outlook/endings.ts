// What ends a game however it is played: a tracker's limit, an event, or having survived.
import { unique } from '../../../../base/lists'
import { neededOf, roundsToSurvive } from '../../model/objective-kinds'
import { surelyHoldsFrom } from './conditions'
import { endOfRound, latest, roundAt, type Facts } from './facts'
import { nextRepeat } from './scripts'
import { stepsMaking } from './steps'

export interface SureEnding {
  cause: 'tracker' | 'event' | 'objectives'
  /** The tracker's or the event's number. */
  index: number
  /** An odd time is the very start of a round, and an even one is its end. */
  time: number
}

/** Soonest first. Only after the graph is solved. */
export function sureEndings(facts: Facts): SureEnding[] {
  const { trackers, objectives } = facts.level
  const losing = stepsMaking(facts.steps, 'loss').flatMap(({ script: { source }, isSure }) =>
    isSure && source.kind === 'event' ? source.event : [],
  )
  const endings: SureEnding[] = [
    ...trackers.map(({ name, limit }, index): SureEnding => {
      const round = limit === undefined ? Infinity : lastRound(facts, name, limit)
      return { cause: 'tracker', index, time: endOfRound(round) }
    }),
    ...unique(losing).map((index): SureEnding => ({
      cause: 'event',
      index,
      time: surelyFiresBy(facts, index),
    })),
    {
      cause: 'objectives',
      index: 0,
      // A game that is won as it starts has a warning of its own.
      time: endOfRound(latest(neededOf(objectives).map(roundsToSurvive))) || Infinity,
    },
  ]
  return endings.filter(({ time }) => time < Infinity).sort((a, b) => a.time - b.time)
}

function surelyFiresBy(facts: Facts, index: number): number {
  const event = facts.level.events[index]
  const time = Math.max(1, Math.floor(surelyHoldsFrom(facts, event.when)))
  if (event.delay) return endOfRound(Math.floor(time / 2) + event.delay)
  return event.repeat && time < Infinity ? nextRepeat(event, time) : time
}

/** From `round` on, a tracker is at least `base + rate * round` at the end of each round. */
interface Stretch {
  round: number
  base: number
  rate: number
}

/** The lowest that a tracker can be kept: every loss comes at once, and only the sure gains. */
function lowestCourse(facts: Facts, name: string): Stretch[] {
  const { perRound = 0, changes } = facts.trackers.get(name)!
  const steps = changes
    .flatMap(({ fact, gain, loss, isSure, event }) => {
      const { repeat, every = 1 } = event === undefined ? {} : facts.level.events[event]
      const soonest = facts.isPossible(fact) ? facts.graph.timeOf(fact) : Infinity
      const surely = isSure && event !== undefined ? surelyFiresBy(facts, event) : Infinity
      return [
        { add: -loss, repeat, round: Math.max(1, roundAt(soonest)) },
        // Of one that skips rounds, only the first gain is counted.
        { add: gain, repeat: repeat && every === 1, round: roundAt(surely) },
      ]
    })
    .filter(({ round }) => round < Infinity)
    .sort((a, b) => a.round - b.round)
  const course = [{ round: 1, base: 0, rate: perRound }]
  for (const { add, repeat, round } of steps) {
    if (course.at(-1)!.round < round) course.push({ ...course.at(-1)!, round })
    const stretch = course.at(-1)!
    stretch.base += repeat ? -add * (round - 1) : add
    if (repeat) stretch.rate += add
  }
  return course
}

/** The round by whose end a tracker has surely reached `limit`, or Infinity. */
export function lastRound(facts: Facts, name: string, limit: number): number {
  const course = lowestCourse(facts, name)
  for (const [index, { round, base, rate }] of course.entries()) {
    if (base + rate * round >= limit) return round
    const last = rate > 0 ? Math.ceil((limit - base) / rate) : Infinity
    if (last < (course[index + 1]?.round ?? Infinity)) return last
  }
  return Infinity
}

/** The least that a tracker can be at the end of that round. */
export function lowestValue(facts: Facts, name: string, round: number): number {
  const { base, rate } = lowestCourse(facts, name).findLast((it) => it.round <= round)!
  return base + rate * round
}
