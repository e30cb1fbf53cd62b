import { RANGES } from '../../../base/limits'
import { counted, quoted } from '../../../base/text'
import { error, setting, type Problem } from '../../../format/problem'
import { COUNT } from '../model/script-fields'
import { eventName } from '../model/words'
import { lastRound, lowestValue } from './outlook/endings'
import { roundAt } from './outlook/facts'
import type { Outlook } from './outlook/outlook'
import { momentText } from './why-never'

/** The trackers and events that surely end the game before `soonest`, the time of the best win. */
export function countdownErrors({ facts, endings }: Outlook, soonest: number): Problem[] {
  const { trackers, events } = facts.level
  const needed = Math.max(1, roundAt(soonest))
  const tooLate = `but winning takes at least ${counted(needed, 'round')}`

  const byTracker = (index: number, time: number) => {
    const [{ name }, path] = [trackers[index], ['trackers', index]]
    const enough = lowestValue(facts, name, needed)
    const helps = enough <= RANGES.amount.max && lastRound(facts, name, enough) >= needed
    const fix = setting(`Raise the limit to ${enough}`, [...path, 'limit'], enough)
    const message = `${quoted(name)} reaches its limit by ${momentText(time)}, ${tooLate}.`
    return error('countdown-too-short', message, path, helps ? fix : undefined)
  }
  const byEvent = (index: number, time: number) => {
    const [event, path] = [events[index], ['events', index]]
    // A repeating event waits for the end of the round; any other fires as it begins.
    const enough = event.repeat ? needed : needed + 1
    const delay = event.delay && event.delay + needed - roundAt(time)
    const helps = delay
      ? delay <= RANGES.amount.max
      : enough <= COUNT.max && event.when?.round !== undefined
    const fix = delay
      ? setting(`Delay it by ${counted(delay, 'round')}`, [...path, 'delay'], delay)
      : setting(`Put it off to round ${enough}`, [...path, 'when', 'round'], enough)
    const message = `The event ${quoted(eventName(event, index))} loses the game at ${momentText(time)}, ${tooLate}.`
    return error('countdown-too-short', message, path, helps ? fix : undefined)
  }
  // A win at the end of the last round comes before the loss.
  return endings
    .filter(({ cause, time }) => cause !== 'objectives' && Math.floor(time / 2) < needed)
    .map(({ cause, index, time }) => (cause === 'tracker' ? byTracker : byEvent)(index, time))
}
