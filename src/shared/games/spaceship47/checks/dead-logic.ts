// Warnings about events, effects, doors, reserves, tasks and trackers that can make no difference to any game.
import { groupBy } from '../../../base/lists'
import { briefly, capitalised, clipped, counted, quoted } from '../../../base/text'
import type { Path } from '../../../format/path'
import {
  removing,
  setting,
  warning,
  type Fix,
  type Problem,
  type WarningTarget,
} from '../../../format/problem'
import { linkKey } from '../../../map/letters'
import { effectText, listsWithin } from '../model/effect-kinds'
import { namedInObjective } from '../model/objective-kinds'
import type { Enemy, Level } from '../model/schema'
import type { Source } from '../model/scripts'
import { eventName } from '../model/words'
import { removingEffect } from './effects'
import { addingEvent } from './new-event'
import { checksOf } from './outlook/changes'
import type { Outlook } from './outlook/outlook'
import { stepsMaking, type Step } from './outlook/steps'
import { whyNever, whyTooLate } from './why-never'

export const deadLogic = (outlook: Outlook): Problem[] =>
  [deadEvents, idleEffects, sealedDoors, absentCreatures, deadTasks, deadTrackers].flatMap(
    (check) => check(outlook),
  )

function deadEvents(outlook: Outlook): Problem[] {
  const { facts, fires, happens } = outlook
  return facts.level.events.flatMap((event, index) => {
    const path = ['events', index]
    const warn = (code: string, text: string) => {
      const message = `The event ${quoted(briefly(eventName(event, index)))} ${text}.`
      return warning(code, message, path, { event }, removing('Remove the event', path))
    }
    if (!happens(fires[index])) {
      const reason = whyNever(outlook, fires[index], event.when)
      return warn('event-never-fires', `can never fire: ${reason}`)
    }
    return event.then.length === 0 ? warn('no-effect', 'has no effect') : []
  })
}

/** The first in each list, since removing an effect renumbers the rest. */
function idleEffects(outlook: Outlook): Problem[] {
  const { facts, trackers, happens } = outlook
  const { level } = facts
  const steps = facts.steps.filter(({ fact }) => happens(fact))
  const states = new Map(
    level.map.links.map((it) => [linkKey(it.between), new Set([it.state ?? 'open'])]),
  )
  for (const { change } of stepsMaking(steps, 'link'))
    states.get(linkKey(change.between))?.add(change.state)
  const rises = (name: string) => happens(trackers[facts.trackers.get(name)!.index].rises)
  const figures = new Set([...facts.enemies.values()].map(({ type }) => type))
  const possible = { facts, happens, rises, states, figures }

  const whyIdle = ({ script, effect, changes, test }: Step): string | false => {
    if (test && !happens(test.passed)) return whyNever(outlook, test.passed, test.when, script.self)
    if (changes.length === 0)
      return listsWithin(effect).every(([list]) => list.length === 0) && 'it holds no effects'
    const reasons = changes.map((it) => checksOf(it).whyIdle(it, possible, script))
    return reasons.every(Boolean) && reasons.join(', and ')
  }
  return [...groupBy(steps, ({ script }) => script)].flatMap(([{ source, owner, self }, own]) => {
    const idle = own.find(whyIdle)
    if (!idle) return []
    const effect = quoted(clipped(effectText(idle.effect, self), 80))
    const message = `${capitalised(briefly(owner))} changes nothing by ${effect}: ${whyIdle(idle)}.`
    const fix = removingEffect(level, idle.path)
    // The first release gave an event's own path, which programs may go by.
    const path = source.kind === 'event' ? ['events', source.event] : idle.path
    return warning('no-effect', message, path, subjectOf(level, source), fix)
  })
}

function subjectOf(level: Level, source: Source): WarningTarget {
  switch (source.kind) {
    case 'event':
      return { event: level.events[source.event] }
    case 'task':
      return { task: level.tasks[source.task].name }
    case 'weapon':
      return { equipment: level.weapons[source.weapon].name }
    case 'power':
      return { equipment: level.powers![source.power].name }
    case 'attack':
      return { enemyType: level.enemyTypes[source.type].name }
    case 'tactic': {
      const { name, tactics } = level.enemyTypes[source.type]
      return { enemyType: name, tactic: tactics![source.tactic] }
    }
  }
}

/** What to call those steps, none of which happens. */
const deadCauses = (steps: Step[]) =>
  steps.every(({ script, isSure }) => isSure && script.source.kind === 'event')
    ? 'events that never fire'
    : 'effects that never happen'

function sealedDoors(outlook: Outlook): Problem[] {
  const { facts, happens } = outlook
  const openers = groupBy(
    stepsMaking(facts.steps, 'link').filter(({ change }) => change.state !== 'closed'),
    ({ change }) => linkKey(change.between),
  )
  return facts.level.map.links.flatMap(({ between, state }, link) => {
    if (state !== 'closed' || happens(facts.joins[link])) return []
    const [door, path] = [linkKey(between), ['map', 'links', link]]
    const warn = (message: string, fix?: Fix) =>
      warning('sealed-door', message, path, { link: between }, fix)
    const steps = openers.get(door)
    if (steps) return warn(`The door ${door} is opened only by ${deadCauses(steps)}.`)
    const fix = addingEvent(outlook, 'Add an event that opens it', { link: between, state: 'open' })
    return warn(`Nothing opens the door ${door}.`, fix)
  })
}

function absentCreatures(outlook: Outlook): Problem[] {
  const { facts, happens } = outlook
  const { level } = facts
  const calls = groupBy(stepsMaking(facts.steps, 'call'), ({ change }) => change.creature)
  const waves = groupBy(
    stepsMaking(facts.steps, 'wave'),
    ({ change }): string | undefined => change.type,
  )
  const check = (
    { name, reserve, minHeroes = 1, type }: Partial<Enemy> & { name: string },
    path: Path,
  ) => {
    const warn = (code: string, text: string, fix?: Fix) =>
      warning(code, `${briefly(name)} ${text}.`, path, { creature: name }, fix)
    if (minHeroes > level.heroes.length) {
      const party = counted(level.heroes.length, 'Hero', 'Heroes')
      const text = `appears only for a party of ${minHeroes} or more, but the level has ${party}`
      return warn('enemy-never-appears', text)
    }
    if (!reserve || happens(facts.called(name))) return []
    const steps = [...(calls.get(name) ?? []), ...(waves.get(type) ?? [])]
    return steps.length > 0
      ? warn('reserve-never-called', `is a reserve, and is called only by ${deadCauses(steps)}`)
      : warn(
          'reserve-never-called',
          'is a reserve, but no event calls them',
          addingEvent(outlook, 'Add an event that calls them', { spawn: name }),
        )
  }
  return [
    ...level.allies.flatMap((it, index) => check(it, ['allies', index])),
    ...level.enemies.flatMap((it, index) => check(it, ['enemies', index])),
  ]
}

function deadTasks(outlook: Outlook): Problem[] {
  const { facts, happens } = outlook
  const { tasks, objectives } = facts.level
  // One that is an objective and cannot be done has a problem of its own.
  const wanted = new Set(
    objectives.flatMap(namedInObjective).flatMap(([kind, names]) => (kind === 'task' ? names : [])),
  )
  return tasks.flatMap((task, index) => {
    const { name, section, when } = task
    if (wanted.has(name)) return []
    const [done, path] = [facts.done(name), ['tasks', index]]
    const warn = (code: string, text: string, fix?: Fix) =>
      warning(code, `The task ${quoted(briefly(name))} ${text}.`, path, { task: name }, fix)
    if (!happens(done)) {
      const reason = facts.isPossible(facts.heroIn[facts.place(section)])
        ? whyNever(outlook, done, when, 'the Hero')
        : `no Hero can reach ${section}`
      // What waits for the task would go with it.
      const fix = outlook.tasksInUse.has(name) ? undefined : removing('Remove the task', path)
      return warn('task-never-possible', `can never be tried: ${reason}`, fix)
    }
    if (!outlook.isIdle(task)) return []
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
