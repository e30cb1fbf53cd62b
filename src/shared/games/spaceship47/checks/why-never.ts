// The reasons that warnings give for something that cannot happen.
import type { Fact } from '../../../base/earliest'
import { briefly, clipped, quoted } from '../../../base/text'
import { conditionText, type Condition } from '../model/condition-kinds'
import type { Self } from '../model/whom'
import { eventName } from '../model/words'
import { partsOf } from './outlook/conditions'
import { roundAt } from './outlook/facts'
import type { Outlook } from './outlook/outlook'

export const momentText = (time: number): string =>
  `the ${time % 2 === 0 ? 'end' : 'start'} of round ${roundAt(time)}`

/** For a fact that would come about if only the game went on. */
export function whyTooLate({ facts, endings }: Outlook, fact: Fact): string {
  const { trackers, events } = facts.level
  const [{ cause, index, time }] = endings
  const ends =
    cause === 'objectives'
      ? 'the Heroes have won'
      : cause === 'tracker'
        ? `${quoted(briefly(trackers[index].name))} ends the game`
        : `the event ${quoted(briefly(eventName(events[index], index)))} ends the game`
  return `that takes until round ${roundAt(facts.graph.timeOf(fact))}, and ${ends} by ${momentText(time)}`
}

/** Why `fact`, which waits for that condition, does not happen. It reads on from a colon. */
export function whyNever(outlook: Outlook, fact: Fact, when: Condition = {}, self?: Self): string {
  if (outlook.facts.isPossible(fact)) return whyTooLate(outlook, fact)
  const never = `it is never true that ${clipped(conditionText(when, self), 120)}`
  for (const { tracker } of partsOf(when)) {
    if (!tracker || tracker.atLeast === 0) continue
    const { limit = Infinity, index } = outlook.facts.trackers.get(tracker.name)!
    const name = briefly(tracker.name)
    if (!outlook.happens(outlook.trackers[index].rises)) return `${never}. Nothing raises ${name}`
    if (tracker.atLeast >= limit) return `${never}. The game is lost when ${name} reaches ${limit}`
  }
  return never
}
