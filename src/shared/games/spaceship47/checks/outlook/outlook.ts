// One optimistic pass over a level. What it finds impossible is impossible; the rest may be too.
import type { Fact } from '../../../../base/earliest'
import { linkBetween, sectionNumbers } from '../../../../map/board'
import type { Level } from '../../model/schema'
import type { Condition, Effect } from '../../model/script-schema'
import { mightHold } from './conditions'
import { sureEndings, type SureEnding } from './endings'
import { addEnemies } from './enemies'
import { Facts, inActionPhase } from './facts'
import { addHeroes } from './heroes'
import { trackerReaches } from './trackers'
import { addWeapons } from './weapons'

export interface Outlook {
  facts: Facts
  /** By the name of a Hero or ally, then by section. */
  whereabouts: Map<string, Fact[]>
  /** By event. */
  fires: Fact[]
  /** By enemy type, then by tactic. */
  applies: Fact[][]
  /** By tracker. */
  trackers: { rises: Fact; endsGame: Fact }[]
  /** What ends every game that lasts long enough, soonest first. */
  endings: SureEnding[]
  /** Those that an objective or a condition names. */
  tasksInUse: Set<string>
  /** The last task that can be done and has no purpose yet. */
  spareTask?: string
  /** Whether a fact might come about before the game is over. */
  happens(fact: Fact): boolean
}

/** The level must have Heroes and a start, and no missing or repeated names. */
export function outlookOf(level: Level): Outlook {
  const facts = new Facts(level)
  const { graph } = facts
  const applies = level.enemyTypes.map(({ tactics = [] }) =>
    tactics.map(({ when }) => mightHold(facts, when)),
  )
  const whereabouts = addHeroes(facts, addEnemies(facts, applies))
  addWeapons(facts, whereabouts)

  for (const { name, section, when } of level.tasks) {
    const also = [facts.heroIn[facts.place(section)]]
    graph.rule(facts.done(name), [mightHold(facts, when, { also, wait: inActionPhase })])
    // A task that can be done can be failed.
    graph.rule(facts.taskFailed, [facts.done(name)])
  }
  const fires = level.events.map(({ when, then, repeat }, event) => {
    const fired = facts.fired(event)
    graph.rule(fired, [mightHold(facts, when, { event, wait: repeat ? inActionPhase : undefined })])
    for (const result of then.flatMap((it) => resultsOf(facts, it))) graph.rule(result, [fired])
    return fired
  })
  const trackers = level.trackers.map(({ name, limit }) => ({
    rises: trackerReaches(facts, name, 1),
    endsGame: limit === undefined ? graph.never : trackerReaches(facts, name, limit),
  }))

  graph.solve()
  const endings = sureEndings(facts)
  const lastTime = endings.at(0)?.time ?? Infinity
  const happens = (fact: Fact) => facts.isPossible(fact) && graph.timeOf(fact) <= lastTime
  const tasksInUse = tasksNamedIn(level)
  const spareTask = level.tasks.findLast(
    ({ name }) => !tasksInUse.has(name) && happens(facts.done(name)),
  )?.name
  return { facts, whereabouts, fires, applies, trackers, endings, tasksInUse, spareTask, happens }
}

const tasksIn = ({ done, any = [], all = [], not }: Condition = {}): string[] => [
  ...(done === undefined ? [] : [done]),
  ...[...any, ...all, ...(not ? [not] : [])].flatMap(tasksIn),
]

function tasksNamedIn({ objectives, tasks, events, enemyTypes }: Level): Set<string> {
  const tactics = enemyTypes.flatMap((type) => type.tactics ?? [])
  return new Set([
    ...objectives.flatMap((it) => (it.kind === 'task' ? it.task : [])),
    ...[...tasks, ...events, ...tactics].flatMap(({ when }) => tasksIn(when)),
  ])
}

/** Only what an effect makes possible. What it takes away is ignored. */
function resultsOf(facts: Facts, effect: Effect): Fact[] {
  const { board } = facts
  if ('spawn' in effect) return [facts.called(effect.spawn)]
  if ('remove' in effect) return [facts.beaten(effect.remove)]
  if ('damage' in effect) {
    return sectionNumbers(board, effect.sections).map((section) => facts.struck[section])
  }
  if (!('link' in effect) || effect.state === 'closed') return []
  const end = linkBetween(board, facts.place(effect.link[0]), facts.place(effect.link[1]))
  if (!end) return []
  const joins = facts.joins[end.link]
  return effect.state === 'open' ? [joins, facts.passable[end.link]] : [joins]
}
