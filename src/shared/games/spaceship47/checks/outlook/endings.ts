// What ends a game however it is played: a tracker's limit, an event, or having survived.
import { losesGame } from '../../model/effect-kinds'
import { roundsToSurvive } from '../../model/objective-kinds'
import { surelyHoldsFrom } from './conditions'
import { endOfRound, inActionPhase, latest, roundAt, type Facts } from './facts'

export interface SureEnding {
  cause: 'tracker' | 'event' | 'objectives'
  /** The tracker's or the event's number. */
  index: number
  /** An odd time is the very start of a round, and an even one is its end. */
  time: number
}

/** Soonest first. Only after the graph is solved. */
export function sureEndings(facts: Facts): SureEnding[] {
  const { trackers, events, objectives } = facts.level
  const endings: SureEnding[] = [
    ...trackers.map(({ name, limit }, index): SureEnding => {
      const round = limit === undefined ? Infinity : lastRound(facts, name, limit)
      return { cause: 'tracker', index, time: endOfRound(round) }
    }),
    ...events.map((event, index): SureEnding => ({
      cause: 'event',
      index,
      time: losesGame(event) ? surelyFiresBy(facts, index) : Infinity,
    })),
    {
      cause: 'objectives',
      index: 0,
      // A game that is won as it starts has a warning of its own.
      time: endOfRound(latest(objectives.map(roundsToSurvive))) || Infinity,
    },
  ]
  return endings.filter(({ time }) => time < Infinity).sort((a, b) => a.time - b.time)
}

function surelyFiresBy(facts: Facts, event: number): number {
  const { when, repeat } = facts.level.events[event]
  const time = Math.max(1, Math.floor(surelyHoldsFrom(facts, when)))
  return repeat && time < Infinity ? inActionPhase(time) : time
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
    .flatMap(({ event, gain, loss }) => {
      const [fired, { repeat }] = [facts.fired(event), facts.level.events[event]]
      const mightFireBy = facts.isPossible(fired) ? facts.graph.timeOf(fired) : Infinity
      return [
        { add: -loss, repeat, round: Math.max(1, roundAt(mightFireBy)) },
        { add: gain, repeat, round: roundAt(surelyFiresBy(facts, event)) },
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
