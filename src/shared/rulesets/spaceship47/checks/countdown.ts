import { RANGES } from '../../../level/limits'
import { error, setting, type Problem } from '../../../level/problem'
import { counted, quoted } from '../../../text'
import { COUNT } from '../script-schema'
import { eventName } from '../words'
import { roundAt } from './outlook/facts'
import type { Outlook } from './outlook/outlook'

/** The trackers and events that surely end the game before `soonest`, the time of the best win. */
export function countdownErrors({ facts, fires }: Outlook, soonest: number): Problem[] {
  const { trackers, events } = facts.level
  const needed = roundAt(soonest)
  const tooLate = `but winning takes at least ${counted(needed, 'round')}`

  const byTracker = trackers.flatMap(({ name, limit, perRound = 0 }, index) => {
    let [rise, relief] = [perRound, 0]
    events.forEach(({ then, repeat }, event) => {
      if (!facts.isPossible(fires[event])) return
      for (const effect of then) {
        if (!('tracker' in effect) || effect.tracker !== name || effect.add >= 0) continue
        if (repeat) rise += effect.add
        else relief -= effect.add
      }
    })
    if (limit === undefined || rise <= 0) return []
    // A win at the end of the last round comes before the loss.
    const last = Math.ceil((limit + relief) / rise)
    if (last >= needed) return []
    const [path, enough] = [['trackers', index], needed * rise - relief]
    const fix = setting(`Raise the limit to ${enough}`, [...path, 'limit'], enough)
    const message = `${quoted(name)} reaches its limit by the end of round ${last}, ${tooLate}.`
    return error(
      'countdown-too-short',
      message,
      path,
      enough <= RANGES.amount.max ? fix : undefined,
    )
  })

  const byEvent = events.flatMap((event, index) => {
    const { round, ...rest } = event.when ?? {}
    if (round === undefined || Object.keys(rest).length > 0) return []
    // A repeating event waits for the end of the round; any other fires as it begins.
    const enough = event.repeat ? needed : needed + 1
    if (Math.max(1, round) >= enough || !event.then.some((effect) => 'lose' in effect)) return []
    const path = ['events', index]
    const fix = setting(`Put it off to round ${enough}`, [...path, 'when', 'round'], enough)
    const moment = `the ${event.repeat ? 'end' : 'start'} of round ${Math.max(1, round)}`
    const message = `The event ${quoted(eventName(event, index))} loses the game at ${moment}, ${tooLate}.`
    return error('countdown-too-short', message, path, enough <= COUNT.max ? fix : undefined)
  })
  return [...byTracker, ...byEvent]
}
