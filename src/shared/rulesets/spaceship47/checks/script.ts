import type { Path } from '../../../level/path'
import { blocker, error, type Problem } from '../../../level/problem'
import { quoted } from '../../../text'
import type { Level } from '../schema'
import type { Condition } from '../script-schema'
import { eventName } from '../words'

/** Mistakes in conditions, tactics, events and objectives that show without playing them. */
export function scriptErrors(level: Level): Problem[] {
  const problems: Problem[] = []
  const mustList = (list: unknown, what: string, owner: string, path: Path) => {
    if (Array.isArray(list) && list.length === 0) {
      problems.push(error('empty-list', `${owner} has an empty list of ${what}.`, path))
    }
  }
  const checkCondition = (when: Condition | undefined, path: Path, owner: string) => {
    if (!when) return
    for (const key of ['heroIn', 'enemyIn'] as const) {
      mustList(when[key], 'sections', owner, [...path, key])
    }
    for (const key of ['any', 'all'] as const) {
      mustList(when[key], 'conditions', owner, [...path, key])
      when[key]?.forEach((each, index) => checkCondition(each, [...path, key, index], owner))
    }
    checkCondition(when.not, [...path, 'not'], owner)
    if (path[0] === 'enemyTypes') return
    for (const key of ['healthAtMost', 'heroWithin'] as const) {
      if (when[key] === undefined) continue
      const asks = key === 'healthAtMost' ? 'an enemy’s own health' : 'how near a Hero is'
      const message = `${owner} asks ${asks}, which only a tactic can.`
      problems.push(blocker('tactics-only', message, [...path, key]))
    }
  }

  level.enemyTypes.forEach(({ name, tactics = [] }, type) =>
    tactics.forEach(({ when, move }, index) => {
      const [path, owner] = [
        ['enemyTypes', type, 'tactics', index],
        `Tactic ${index + 1} of ${name}`,
      ]
      checkCondition(when, [...path, 'when'], owner)
      if (typeof move === 'object' && 'patrol' in move) {
        mustList(move.patrol, 'sections to patrol', owner, [...path, 'move'])
      }
    }),
  )
  level.tasks.forEach(({ name, when }, index) =>
    checkCondition(when, ['tasks', index, 'when'], `The task ${quoted(name)}`),
  )

  if (level.objectives.length === 0) {
    problems.push(
      error('no-objective', 'The level has no objective, so it cannot be won.', ['objectives']),
    )
  }
  level.objectives.forEach((objective, index) => {
    if (objective.kind !== 'reach') return
    mustList(objective.sections, 'sections', `Objective ${index + 1}`, ['objectives', index])
    mustList(objective.heroes, 'Heroes', `Objective ${index + 1}`, ['objectives', index])
  })

  const placed = [...level.allies, ...level.enemies].filter(({ reserve }) => !reserve)
  const notReserves = new Set([...level.heroes, ...placed].map(({ name }) => name))
  level.events.forEach((event, index) => {
    const owner = `The event ${quoted(eventName(event, index))}`
    checkCondition(event.when, ['events', index, 'when'], owner)
    event.then.forEach((effect, place) => {
      const path = ['events', index, 'then', place]
      if ('sections' in effect) mustList(effect.sections, 'sections', owner, path)
      if ('spawn' in effect && notReserves.has(effect.spawn)) {
        const message = `${owner} calls ${effect.spawn}, who is not a reserve.`
        problems.push(blocker('not-a-reserve', message, path))
      }
    })
  })
  return problems
}
