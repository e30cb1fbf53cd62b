// An event that opens a door or calls a reserve, with a condition that makes the Heroes wait for it.
import { LIMITS } from '../../../base/limits'
import { setting, type Fix } from '../../../format/problem'
import type { Condition } from '../model/condition-kinds'
import { changesIn, type Effect } from '../model/effect-kinds'
import type { LevelEvent } from '../model/schema'
import { endOfRound } from './outlook/facts'
import type { Outlook } from './outlook/outlook'

const NEXT_ROUND: Condition = { round: 2 }

function newEvent(outlook: Outlook, effect: Effect): LevelEvent {
  const door = changesIn([{ then: [effect] }], 'link').at(0)
  const when = door && keyTo(outlook, door.between)
  return { when: when ?? NEXT_ROUND, then: [effect] }
}

/** A task that has no purpose yet, or else walking up to the door. */
function keyTo({ facts, happens, spareTask }: Outlook, link: string[]): Condition | undefined {
  const { graph } = facts
  if (spareTask !== undefined) return { done: spareTask }
  const arrival = (id: string) => facts.heroIn[facts.place(id)]
  const [near] = link
    .filter((id) => happens(arrival(id)))
    .sort((a, b) => graph.timeOf(arrival(a)) - graph.timeOf(arrival(b)))
  // Someone may stand there from the start.
  return near !== undefined && graph.timeOf(arrival(near)) > 0 ? { heroIn: [near] } : undefined
}

/** There is no such fix where the level has no room for an event, or ends in its first round. */
export function addingEvent(outlook: Outlook, label: string, effect: Effect): Fix | undefined {
  const { events } = outlook.facts.level
  const lastTime = outlook.endings.at(0)?.time ?? Infinity
  if (lastTime < endOfRound(2) || events.length >= LIMITS.events) return undefined
  return setting(label, ['events', events.length], newEvent(outlook, effect))
}
