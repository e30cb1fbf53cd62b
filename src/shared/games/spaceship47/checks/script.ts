import { clipped, quoted } from '../../../base/text'
import type { Path } from '../../../format/path'
import { blocker, error, removing, setting, type Fix, type Problem } from '../../../format/problem'
import {
  clausesOf,
  CONDITION_TRAITS,
  isUnconditional,
  namedInCondition,
  type Condition,
} from '../model/condition-kinds'
import { calledBy, namedInEffect } from '../model/effect-kinds'
import { moveTraitsOf, waypointsOf } from '../model/move-kinds'
import { namedInObjective, type Objective } from '../model/objective-kinds'
import type { Level } from '../model/schema'
import type { NameKind } from '../model/script-fields'
import { eventName } from '../model/words'
import { isAlwaysThere } from './outlook/facts'

const PLURALS: Record<NameKind, string> = {
  section: 'sections',
  link: 'links',
  hero: 'Heroes',
  enemy: 'enemies',
  creature: 'creatures',
  task: 'tasks',
  tracker: 'trackers',
  enemyType: 'enemy types',
  status: 'statuses',
  terrain: 'terrains',
  equipment: 'weapons or powers',
}

/** Mistakes in conditions, tactics, events and objectives that show without playing them. */
export function scriptErrors(level: Level): Problem[] {
  const problems: Problem[] = []
  const mustList = (list: unknown, what: string, owner: string, path: Path, fix?: Fix) => {
    if (Array.isArray(list) && list.length === 0) {
      problems.push(error('empty-list', `${owner} has an empty list of ${what}.`, path, fix))
    }
  }
  const checkCondition = (when: Condition | undefined, path: Path, owner: string) => {
    if (!when) return
    for (const [kind, names, ...keys] of namedInCondition(when)) {
      mustList(names, PLURALS[kind], owner, [...path, ...keys])
    }
    for (const key of ['any', 'all'] as const) {
      mustList(when[key], 'conditions', owner, [...path, key])
      when[key]?.forEach((each, index) => checkCondition(each, [...path, key, index], owner))
    }
    checkCondition(when.not, [...path, 'not'], owner)
    if (path[0] === 'enemyTypes') return
    for (const { kind, row } of clausesOf(when, CONDITION_TRAITS)) {
      if (!row.tacticsOnly) continue
      const message = `${owner} asks ${row.tacticsOnly}, which only a tactic can.`
      const at = [...path, kind]
      // With no test left, an event would fire at once, and a `not` would never hold.
      const isLast = isUnconditional({ ...when, [kind]: undefined })
      const isWholeTask = path[0] === 'tasks' && path.length === 3
      const fix = isLast && !isWholeTask ? undefined : removing('Remove that test', at)
      problems.push(blocker('tactics-only', message, at, fix))
    }
  }

  level.enemyTypes.forEach(({ name, tactics = [] }, type) =>
    tactics.forEach(({ when, move }, index) => {
      const [path, owner] = [
        ['enemyTypes', type, 'tactics', index],
        `Tactic ${index + 1} of ${name}`,
      ]
      checkCondition(when, [...path, 'when'], owner)
      const { verb, route } = moveTraitsOf(move)
      if (route) {
        const at = [...path, 'move']
        mustList(waypointsOf(move), `sections to ${verb}`, owner, at, removing('Hold instead', at))
      }
    }),
  )
  level.tasks.forEach(({ name, when }, index) =>
    checkCondition(when, ['tasks', index, 'when'], `The task ${quoted(name)}`),
  )

  if (level.objectives.length === 0) {
    const message = 'The level has no objective, so it cannot be won.'
    problems.push(error('no-objective', message, ['objectives'], likelyObjective(level)))
  }
  level.objectives.forEach((objective, index) => {
    const [path, owner] = [['objectives', index], `Objective ${index + 1}`]
    for (const [kind, names, ...keys] of namedInObjective(objective)) {
      const fix =
        kind === 'hero'
          ? removing('Ask for all', [...path, ...keys])
          : removing('Remove the objective', path)
      mustList(names, PLURALS[kind], owner, path, fix)
    }
  })

  const placed = [...level.allies, ...level.enemies].filter(({ reserve }) => !reserve)
  const notReserves = new Set([...level.heroes, ...placed].map(({ name }) => name))
  level.events.forEach((event, index) => {
    const owner = `The event ${quoted(eventName(event, index))}`
    checkCondition(event.when, ['events', index, 'when'], owner)
    event.then.forEach((effect, place) => {
      const path = ['events', index, 'then', place]
      const removal = removingEffect(level, index, place)
      for (const [kind, names] of namedInEffect(effect))
        mustList(names, PLURALS[kind], owner, path, removal)
      for (const name of calledBy([{ then: [effect] }])) {
        if (!notReserves.has(name)) continue
        const message = `${owner} calls ${name}, who is not a reserve.`
        // Calling them as the game starts would come to the same as now.
        const waits = event.repeat || !isUnconditional(event.when)
        const fix = (waits && intoReserve(level, name)) || removal
        problems.push(blocker('not-a-reserve', message, path, fix))
      }
    })
  })
  return problems
}

/** An event goes with its last effect. */
export function removingEffect({ events }: Level, event: number, place: number): Fix {
  return events[event].then.length > 1
    ? removing('Remove the effect', ['events', event, 'then', place])
    : removing('Remove the event', ['events', event])
}

function likelyObjective({ enemies, tasks, map, start }: Level): Fix | undefined {
  const add = (label: string, objective: Objective) => setting(label, ['objectives'], [objective])
  if (enemies.some(isAlwaysThere)) return add('Add “Defeat every enemy”', { kind: 'defeat' })
  const task = tasks.at(-1)?.name
  if (task) return add(`Add ${quoted(clipped(task, 30))}`, { kind: 'task', task })
  const exit = map.sections.findLast(({ id }) => !start.includes(id))?.id
  return exit ? add(`Make ${exit} the exit`, { kind: 'reach', sections: [exit] }) : undefined
}

function intoReserve(level: Level, name: string): Fix | undefined {
  for (const list of ['allies', 'enemies'] as const) {
    const index = level[list].findIndex((it) => it.name === name && !it.reserve)
    if (index >= 0) return setting('Keep them in reserve', [list, index, 'reserve'], true)
  }
  return undefined
}
