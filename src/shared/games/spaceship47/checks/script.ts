// Mistakes in tactics, tasks, objectives, events and powers that show without playing them.
import { briefly, clipped, quoted } from '../../../base/text'
import { blocker, error, removing, setting, type Fix, type Problem } from '../../../format/problem'
import { changesIn } from '../model/effect-kinds'
import { moveTraitsOf, routeOf } from '../model/move-kinds'
import { namedInObjective, neededOf, type Objective } from '../model/objective-kinds'
import type { Level, LevelEvent, Power } from '../model/schema'
import { canRoll, effectsOf } from '../model/scripts'
import { eventName } from '../model/words'
import { conditionErrors, emptyList, PLURALS } from './conditions'
import { effectErrors } from './effects'
import { isAlwaysThere } from './outlook/facts'

export const scriptErrors = (level: Level): Problem[] => [
  ...tacticErrors(level),
  ...level.tasks.flatMap(({ name, when }, index) =>
    conditionErrors(level, when, ['tasks', index, 'when'], `The task ${quoted(name)}`),
  ),
  ...noObjective(level),
  ...level.objectives.flatMap((objective, index) => objectiveErrors(level, objective, index)),
  ...level.events.flatMap((event, index) => eventErrors(level, event, index)),
  ...(level.powers ?? []).flatMap(powerErrors),
  ...effectErrors(level),
]

function tacticErrors(level: Level): Problem[] {
  return level.enemyTypes.flatMap(({ name, tactics = [] }, type) =>
    tactics.flatMap(({ when, move }, index) => {
      const path = ['enemyTypes', type, 'tactics', index]
      const [owner, at] = [`Tactic ${index + 1} of ${name}`, [...path, 'move']]
      const what = `sections to ${moveTraitsOf(move).verb}`
      return [
        ...conditionErrors(level, when, [...path, 'when'], owner),
        ...emptyList(routeOf(move), what, owner, at, removing('Hold instead', at)),
      ]
    }),
  )
}

function eventErrors(level: Level, event: LevelEvent, index: number): Problem[] {
  const { when, repeat, delay, every = 1 } = event
  const [path, owner] = [['events', index], `The event ${quoted(eventName(event, index))}`]
  const problems = conditionErrors(level, when, [...path, 'when'], owner)
  if (repeat && delay) {
    const [at, message] = [[...path, 'delay'], `${owner} repeats, so it cannot have a delay.`]
    problems.push(blocker('bad-timing', message, at, removing('Remove the delay', at)))
  }
  if (!repeat && every > 1) {
    const at = [...path, 'every']
    const message = `${owner} is set for every ${every} rounds, but does not repeat.`
    const fix = delay
      ? removing('Let it fire once', at)
      : setting('Make it repeat', [...path, 'repeat'], true)
    problems.push(blocker('bad-timing', message, at, fix))
  }
  return problems
}

function powerErrors(power: Power, index: number): Problem[] {
  if (!power.roll || canRoll(power)) return []
  const path = ['powers', index, 'roll']
  const message = `The power ${briefly(power.name)} has a roll, but is not aimed at a Hero or an enemy to roll against.`
  return [blocker('roll-without-target', message, path, removing('Remove the roll', path))]
}

function objectiveErrors(level: Level, objective: Objective, index: number): Problem[] {
  const [path, owner] = [['objectives', index], `Objective ${index + 1}`]
  if (objective.kind === 'when')
    return conditionErrors(level, objective.when, [...path, 'when'], owner)
  return namedInObjective(objective).flatMap(([kind, names, ...keys]) => {
    const fix =
      kind === 'hero'
        ? removing('Ask for all', [...path, ...keys])
        : removing('Remove the objective', path)
    return emptyList(names, PLURALS[kind], owner, path, fix)
  })
}

export const hasWayToWin = (level: Level): boolean =>
  neededOf(level.objectives).length > 0 || changesIn([{ then: effectsOf(level) }], 'win').length > 0

function noObjective(level: Level): Problem[] {
  const { objectives } = level
  if (hasWayToWin(level)) return []
  const [cause, fix] =
    objectives.length > 0
      ? [
          'The level has only bonus objectives',
          removing('Require the first', ['objectives', 0, 'bonus']),
        ]
      : ['The level has no objective', likelyObjective(level)]
  return [error('no-objective', `${cause}, so it cannot be won.`, ['objectives'], fix)]
}

function likelyObjective({ enemies, tasks, map, start }: Level): Fix | undefined {
  const add = (label: string, objective: Objective) => setting(label, ['objectives'], [objective])
  if (enemies.some(isAlwaysThere)) return add('Add “Defeat every enemy”', { kind: 'defeat' })
  const task = tasks.at(-1)?.name
  if (task) return add(`Add ${quoted(clipped(task, 30))}`, { kind: 'task', task })
  const exit = map.sections.findLast(({ id }) => !start.includes(id))?.id
  return exit ? add(`Make ${exit} the exit`, { kind: 'reach', sections: [exit] }) : undefined
}
