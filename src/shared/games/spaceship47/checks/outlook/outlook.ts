// One optimistic pass over a level. What it finds impossible is impossible; the rest may be too.
import type { Fact } from '../../../../base/earliest'
import { references } from '../../model/references'
import type { Level, Task } from '../../model/schema'
import { mightHold } from './conditions'
import { sureEndings } from './endings'
import { addEnemies } from './enemies'
import { endOfRound, Facts, inActionPhase } from './facts'
import { addStatuses, addTerrain } from './hazards'
import { addHeroes } from './heroes'
import { addEvents, addScripts } from './scripts'
import { trackerReaches } from './trackers'
import { addWeapons } from './weapons'

export type Outlook = ReturnType<typeof outlookOf>

/** The level must have Heroes and a start, and no missing or repeated names. */
export function outlookOf(level: Level, uses = references(level)) {
  const facts = new Facts(level)
  const { graph } = facts
  const applies = level.enemyTypes.map(({ tactics = [] }) =>
    tactics.map(({ when }) => mightHold(facts, when)),
  )
  const whereabouts = addHeroes(facts, addEnemies(facts, applies))
  addWeapons(facts, whereabouts)
  addStatuses(facts)
  addTerrain(facts)

  for (const { name, section, when } of level.tasks) {
    const also = [facts.heroIn[facts.place(section)]]
    graph.rule(facts.done(name), [mightHold(facts, when, { also, wait: inActionPhase })])
    // A task that can be done can be failed.
    graph.rule(facts.taskFailed, [facts.done(name)])
  }
  const fires = addEvents(facts)
  addScripts(facts, fires, applies)
  const trackers = level.trackers.map(({ name, limit }) => ({
    rises: trackerReaches(facts, name, 1),
    endsGame: limit === undefined ? graph.never : trackerReaches(facts, name, limit),
  }))
  const awaited = level.objectives.map((it) =>
    it.kind === 'when'
      ? mightHold(facts, it.when, { asker: 'any' })
      : graph.at(it.kind === 'survive' ? endOfRound(it.rounds) : 0),
  )

  graph.solve()
  const endings = sureEndings(facts)
  const lastTime = endings.at(0)?.time ?? Infinity
  const happens = (fact: Fact) => facts.isPossible(fact) && graph.timeOf(fact) <= lastTime
  const tasksInUse = new Set(
    uses.flatMap(({ kind, name, path }) => (kind === 'task' && path[0] !== 'intended' ? name : [])),
  )
  const isIdle = ({ name, then = [] }: Task) => !tasksInUse.has(name) && then.length === 0
  const isSpare = (task: Task) => isIdle(task) && happens(facts.done(task.name))
  return {
    facts,
    /** By the name of a Hero or ally, then by section. */
    whereabouts,
    /** By event. */
    fires,
    /** By enemy type, then by tactic. */
    applies,
    /** By objective: the condition or the round that it waits for, if any. */
    awaited,
    trackers,
    /** What ends every game that lasts long enough, soonest first. */
    endings,
    /** Those that an objective or a condition names. */
    tasksInUse,
    /** Whether a task has no purpose. */
    isIdle,
    /** The last task that can be done and has no purpose yet. */
    spareTask: level.tasks.findLast(isSpare)?.name,
    /** Whether a fact might come about before the game is over. */
    happens,
  }
}
