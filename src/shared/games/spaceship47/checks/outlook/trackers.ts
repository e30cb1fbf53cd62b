// How soon a tracker might reach a value. Whatever lowers it is ignored.
import type { Fact } from '../../../../base/earliest'
import { endOfRound, roundAt, type Facts } from './facts'

/** Once `fact` holds, a tracker may gain that much: once, or in every round. */
interface Source {
  fact: Fact
  gain: number
  repeats?: boolean
}

/** Each threshold has a rule for each gain, so those past this many are taken to be reached. */
const MOST_THRESHOLDS = 2000

/**
 * When a condition is tested: in the turn of the event with that number, or at any moment, as an
 * `if` or an objective is. With neither, it is tested only while no tracker is at its limit.
 */
export type Asker = number | 'any'

/** A condition might see the tracker at `least`. */
export function trackerAtLeast(facts: Facts, name: string, least: number, asker?: Asker): Fact {
  const { graph, level } = facts
  const { limit = Infinity, perRound = 0, perFailedTask = 0, changes } = facts.trackers.get(name)!
  if (least < limit || asker === 'any') return trackerReaches(facts, name, least)
  // The limit ends the game, but only after the events have had their turn, in their order.
  if (asker === undefined) return graph.never
  const leap = remembered(facts, `${least} ${asker} ${name}`, () => {
    const earlier = changes.filter(({ event = -1 }) => event < asker)
    // A round's end and a failed task never come in the same step.
    const byFailure = level.events[asker].repeat ? 0 : Math.max(0, perFailedTask - perRound)
    return gathered(facts, least - limit + 1, [
      { fact: graph.always, gain: perRound },
      { fact: facts.taskFailed, gain: byFailure },
      ...earlier,
    ])
  })
  return graph.all([trackerReaches(facts, name, least), leap])
}

/** The tracker might get to `least`, if the game went on for as long as that takes. */
export function trackerReaches(facts: Facts, name: string, least: number): Fact {
  const { graph, level } = facts
  const { perRound = 0, perFailedTask = 0, changes } = facts.trackers.get(name)!
  if (least === 0) return graph.always
  const failures = facts.hasExtra ? least : facts.heroes.size
  return remembered(facts, `${least}  ${name}`, () =>
    gathered(facts, least, [
      { fact: graph.at(endOfRound(1)), gain: perRound, repeats: true },
      { fact: facts.taskFailed, gain: perFailedTask * failures, repeats: true },
      ...changes.map(({ fact, gain, event }) => ({
        fact,
        gain,
        repeats: event !== undefined && level.events[event].repeat,
      })),
    ]),
  )
}

function remembered({ graph, thresholds }: Facts, key: string, make: () => Fact): Fact {
  if (!thresholds.has(key) && thresholds.size < MOST_THRESHOLDS) thresholds.set(key, make())
  return thresholds.get(key) ?? graph.always
}

/** The sources' gains add up to `total`. Each that comes about can only bring that forward. */
function gathered({ graph }: Facts, total: number, sources: Source[]): Fact {
  const result = graph.fact()
  // By the end of a round, the sum so far is `base + rate * round`.
  let [base, rate] = [0, 0]
  for (const { fact, gain, repeats } of sources.filter((it) => it.gain > 0)) {
    graph.rule(result, [fact], (time) => {
      base += repeats ? -gain * (roundAt(time) - 1) : gain
      if (repeats) rate += gain
      if (base + rate * Math.floor(time / 2) >= total) return time
      return rate > 0 ? endOfRound(Math.ceil((total - base) / rate)) : Infinity
    })
  }
  return result
}
