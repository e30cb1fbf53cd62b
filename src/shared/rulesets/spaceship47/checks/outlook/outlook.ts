// One optimistic pass over a level. What it finds impossible is impossible; the rest may be too.
import type { Fact } from '../../../../level/earliest'
import { linkBetween, sectionNumbers } from '../../../../map/board'
import type { Level } from '../../schema'
import type { Effect } from '../../script-schema'
import { mightHold } from './conditions'
import { addEnemies } from './enemies'
import { Facts, inActionPhase } from './facts'
import { addHeroes } from './heroes'
import { addWeapons } from './weapons'

export interface Outlook {
  facts: Facts
  /** By the name of a Hero or ally, then by section. */
  whereabouts: Map<string, Fact[]>
  /** By event. */
  fires: Fact[]
  /** By enemy type, then by tactic. */
  applies: Fact[][]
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
    const needs = [facts.heroIn[facts.place(section)], mightHold(facts, when)]
    graph.rule(facts.done(name), needs, inActionPhase)
  }
  // A task that can be done can be failed.
  const failure = graph.any(level.tasks.map(({ name }) => facts.done(name)))
  for (const { name, perFailedTask } of level.trackers) {
    if (perFailedTask) graph.rule(facts.raised(name), [failure])
  }
  const fires = level.events.map(({ when, then, repeat }) => {
    const fired = graph.all([mightHold(facts, when)], repeat ? inActionPhase : undefined)
    for (const result of then.flatMap((it) => resultsOf(facts, it))) graph.rule(result, [fired])
    return fired
  })

  graph.solve()
  return { facts, whereabouts, fires, applies }
}

/** Only what an effect makes possible. What it takes away is ignored. */
function resultsOf(facts: Facts, effect: Effect): Fact[] {
  const { board } = facts
  if ('spawn' in effect) return [facts.called(effect.spawn)]
  if ('remove' in effect) return [facts.beaten(effect.remove)]
  if ('tracker' in effect) return effect.add > 0 ? [facts.raised(effect.tracker)] : []
  if ('damage' in effect) {
    return sectionNumbers(board, effect.sections).map((section) => facts.struck[section])
  }
  if (!('link' in effect) || effect.state === 'closed') return []
  const end = linkBetween(board, facts.place(effect.link[0]), facts.place(effect.link[1]))
  if (!end) return []
  const joins = facts.joins[end.link]
  return effect.state === 'open' ? [joins, facts.passable[end.link]] : [joins]
}
