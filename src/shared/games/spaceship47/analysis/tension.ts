import { sum } from '../../../base/lists'
import { percent, quoted } from '../../../base/text'
import type { Counts } from '../../../simulation/tally'
import { amountMargin, averages, firingOf, type Tension } from '../../../simulation/tension'
import { roundTracker } from '../edits/round-limit'
import type { Game, Mission } from '../engine/game'
import { objectiveText } from '../model/objective-kinds'
import type { Level } from '../model/schema'
import { eventName, isCalledRounds } from '../model/words'
import { chartCount, type Tally } from './tally'

/** One of `width` figures that are counted for each round. */
const column = (counts: Counts, width: number, at: number) =>
  Array.from({ length: counts.length / width }, (_, round) => counts[round * width + at])

/** How many more rounds a game could have gone on. Undefined for a level with no time limit. */
export function roundsToSpare({ trackers, events }: Level) {
  const clocks = trackers.flatMap(({ limit, perRound }, at) =>
    limit && perRound ? { at, limit, perRound } : [],
  )
  const lastRound = Math.min(
    ...events.map(({ when = {}, then, repeat, delay = 0 }) =>
      when.round && Object.keys(when).length === 1 && then.some((it) => 'lose' in it)
        ? when.round + delay - Number(!repeat)
        : Infinity,
    ),
  )
  if (clocks.length === 0 && lastRound === Infinity) return undefined
  return (game: Game): number => {
    let least = lastRound - game.round
    // A round that has not ended has yet to move the clocks.
    const unfinished = game.round - game.roundsSurvived
    for (const { at, limit, perRound } of clocks)
      least = Math.min(least, Math.ceil((limit - game.trackers[at]) / perRound) - unfinished)
    return Math.max(0, least)
  }
}

/** Of the party, in an average win. */
export function healthInWins({ level, creatures, partySize }: Mission, tally: Tally) {
  return {
    left: sum(column(tally.changesInWins, chartCount(level), 0)) / tally.won,
    full: sum(creatures.slice(0, partySize).map(({ health }) => health)),
  }
}

export const firingAt = ({ events }: Level, { firstFired, firings, games }: Tally, at: number) =>
  firingOf(eventName(events[at], at), column(firstFired, events.length, at), firings[at], games)

function marginsOf(mission: Mission, tally: Tally): Tension['margins'] {
  const { level, partySize } = mission
  const { won, lostInWins, winsWithAll, spareRounds, lastMinuteWins, bonuses } = tally
  const share = (name: string, count: number) => ({
    name,
    value: count / won,
    text: percent(count / won),
  })
  const { left, full } = healthInWins(mission, tally)
  return [
    ...(roundsToSpare(level)
      ? [
          amountMargin('Rounds to spare', spareRounds / won),
          share('Won in the last round', lastMinuteWins),
        ]
      : []),
    amountMargin('Health to spare', left, full),
    amountMargin('Heroes lost', lostInWins / won, partySize),
    share('Won with no Hero lost', winsWithAll),
    ...level.objectives.flatMap((it, at) =>
      it.bonus ? share(`Bonus met: ${quoted(objectiveText(it))}`, bonuses[at]) : [],
    ),
  ]
}

export function tensionOf(mission: Mission, tally: Tally): Tension {
  const { level } = mission
  const totals = (changes: Counts, at: number) => {
    let total = 0
    return column(changes, chartCount(level), at).map((change) => (total += change))
  }
  const charted: { name: string; limit?: number }[] = [
    { name: 'Party’s health' },
    { name: 'Enemies standing' },
    ...level.trackers,
  ]
  const clock = roundTracker(level)
  return {
    charts: charted
      .map(({ name, limit }, at) => ({
        name,
        ...(limit && { limit: { name: 'Limit', value: limit } }),
        ...(charted[at] === clock && isCalledRounds(clock) && { isClock: true as const }),
        ...averages(tally, totals(tally.changesInWins, at), totals(tally.changesInLosses, at)),
      }))
      .filter((_, at) => at !== 1 || mission.enemies.length > 0),
    margins: tally.won > 0 ? marginsOf(mission, tally) : [],
    events: level.events.map((_, at) => firingAt(level, tally, at)),
  }
}
