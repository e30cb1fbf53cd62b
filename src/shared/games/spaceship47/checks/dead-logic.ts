// Warnings about events, doors, reserves, tasks and trackers that can make no difference to any game.
import { briefly, clipped, counted, quoted } from '../../../base/text'
import type { Path } from '../../../format/path'
import { removing, setting, warning, type Fix, type Problem } from '../../../format/problem'
import { linkKey } from '../../../map/letters'
import {
  calledBy,
  changesIn,
  changesOf,
  effectText,
  linksSetBy,
  type Effect,
} from '../model/effect-kinds'
import { namedInObjective } from '../model/objective-kinds'
import { eventName } from '../model/words'
import { addingEvent } from './new-event'
import { checksOf } from './outlook/changes'
import type { Outlook } from './outlook/outlook'
import { removingEffect } from './script'
import { whyNever, whyTooLate } from './why-never'

export const deadLogic = (outlook: Outlook): Problem[] =>
  [deadEvents, sealedDoors, absentCreatures, deadTasks, deadTrackers].flatMap((check) =>
    check(outlook),
  )

function deadEvents(outlook: Outlook): Problem[] {
  const { facts, fires, happens } = outlook
  const whyIdle = idleEffects(outlook)
  return facts.level.events.flatMap((event, index) => {
    const path = ['events', index]
    const warn = (code: string, text: string, fix = removing('Remove the event', path)) => {
      const message = `The event ${quoted(briefly(eventName(event, index)))} ${text}.`
      return warning(code, message, path, { event }, fix)
    }
    if (!happens(fires[index])) {
      const reason = whyNever(outlook, fires[index], event.when)
      return warn('event-never-fires', `can never fire: ${reason}`)
    }
    if (event.then.length === 0) return warn('no-effect', 'has no effect')
    // One at a time, since removing an effect renumbers the rest.
    const place = event.then.findIndex(whyIdle)
    if (place < 0) return []
    const effect = event.then[place]
    const text = `changes nothing by ${quoted(clipped(effectText(effect), 80))}: ${whyIdle(effect)}`
    return warn('no-effect', text, removingEffect(facts.level, index, place))
  })
}

/** Gives the reason why an effect changes nothing, if it never does. */
function idleEffects({ facts, fires, trackers, happens }: Outlook) {
  const { events, map } = facts.level
  const states = new Map(
    map.links.map((it) => [linkKey(it.between), new Set([it.state ?? 'open'])]),
  )
  const firing = events.filter((_, event) => happens(fires[event]))
  for (const { between, state } of changesIn(firing, 'link'))
    states.get(linkKey(between))?.add(state)
  const rises = (name: string) => happens(trackers[facts.trackers.get(name)!.index].rises)
  const possible = { facts, happens, rises, states }

  return (effect: Effect): string | false => {
    const reasons = changesOf([effect]).map((it) => checksOf(it).whyIdle(it, possible))
    return reasons.every(Boolean) && reasons.join(', and ')
  }
}

function sealedDoors(outlook: Outlook): Problem[] {
  const { facts, happens } = outlook
  const { events, map } = facts.level
  const named = linksSetBy(events, 'open', 'blocked')
  return map.links.flatMap(({ between, state }, link) => {
    if (state !== 'closed' || happens(facts.joins[link])) return []
    const [door, path] = [linkKey(between), ['map', 'links', link]]
    const warn = (message: string, fix?: Fix) =>
      warning('sealed-door', message, path, { link: between }, fix)
    if (named.has(door)) return warn(`The door ${door} is opened only by events that never fire.`)
    const fix = addingEvent(outlook, 'Add an event that opens it', { link: between, state: 'open' })
    return warn(`Nothing opens the door ${door}.`, fix)
  })
}

function absentCreatures(outlook: Outlook): Problem[] {
  const { facts, happens } = outlook
  const { level } = facts
  const named = calledBy(level.events)
  const check = (name: string, path: Path, reserve?: boolean, minHeroes = 1) => {
    const warn = (code: string, text: string, fix?: Fix) =>
      warning(code, `${briefly(name)} ${text}.`, path, { creature: name }, fix)
    if (minHeroes > level.heroes.length) {
      const party = counted(level.heroes.length, 'Hero', 'Heroes')
      const text = `appears only for a party of ${minHeroes} or more, but the level has ${party}`
      return warn('enemy-never-appears', text)
    }
    if (!reserve || happens(facts.called(name))) return []
    return named.has(name)
      ? warn('reserve-never-called', 'is a reserve, and is called only by events that never fire')
      : warn(
          'reserve-never-called',
          'is a reserve, but no event calls them',
          addingEvent(outlook, 'Add an event that calls them', { spawn: name }),
        )
  }
  return [
    ...level.allies.flatMap((it, index) => check(it.name, ['allies', index], it.reserve)),
    ...level.enemies.flatMap((it, at) => check(it.name, ['enemies', at], it.reserve, it.minHeroes)),
  ]
}

function deadTasks(outlook: Outlook): Problem[] {
  const { facts, happens } = outlook
  const { tasks, objectives } = facts.level
  // One that is an objective and cannot be done is an error.
  const wanted = new Set(
    objectives.flatMap(namedInObjective).flatMap(([kind, names]) => (kind === 'task' ? names : [])),
  )
  const inUse = outlook.tasksInUse
  return tasks.flatMap(({ name, section, when }, index) => {
    if (wanted.has(name)) return []
    const [done, path] = [facts.done(name), ['tasks', index]]
    const warn = (code: string, text: string, fix?: Fix) =>
      warning(code, `The task ${quoted(briefly(name))} ${text}.`, path, { task: name }, fix)
    if (!happens(done)) {
      const reason = facts.isPossible(facts.heroIn[facts.place(section)])
        ? whyNever(outlook, done, when)
        : `no Hero can reach ${section}`
      // What waits for the task would go with it.
      const fix = inUse.has(name) ? undefined : removing('Remove the task', path)
      return warn('task-never-possible', `can never be tried: ${reason}`, fix)
    }
    if (inUse.has(name)) return []
    const at = ['objectives', objectives.length]
    const fix = setting('Make it an objective', at, { kind: 'task', task: name })
    return warn('idle-task', 'is not an objective, and nothing waits for it', fix)
  })
}

function deadTrackers(outlook: Outlook): Problem[] {
  const { facts, trackers, happens } = outlook
  return facts.level.trackers.flatMap(({ name, limit }, index) => {
    const { rises, endsGame } = trackers[index]
    const warn = (text: string) => {
      const message = `The tracker ${quoted(briefly(name))} ${text}.`
      return warning('idle-tracker', message, ['trackers', index], { tracker: name })
    }
    if (!happens(rises)) return warn('never rises')
    if (limit === undefined || happens(endsGame)) return []
    const reason = facts.isPossible(endsGame)
      ? whyTooLate(outlook, endsGame)
      : 'too little raises it'
    return warn(`never reaches its limit of ${limit}: ${reason}`)
  })
}
