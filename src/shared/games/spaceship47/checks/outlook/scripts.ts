// What sets off each list of effects, and what follows from its effects.
import type { Fact } from '../../../../base/earliest'
import { groupBy } from '../../../../base/lists'
import type { LevelEvent } from '../../model/schema'
import type { Source } from '../../model/scripts'
import { alwaysApplies } from '../../model/words'
import { checksOf } from './changes'
import { mightHold } from './conditions'
import { endOfRound, inActionPhase, inMovementPhase, roundAt, type Facts } from './facts'

/** The first end of a round, from that time on, at which a repeating event is tested. */
export const nextRepeat = ({ every = 1 }: LevelEvent, time: number): number =>
  endOfRound(Math.ceil(roundAt(inActionPhase(time)) / every) * every)

/** Returns the fact that each event fires. */
export function addEvents(facts: Facts): Fact[] {
  return facts.level.events.map((event, index) => {
    const { when, repeat, delay } = event
    const wait = repeat ? (time: number) => nextRepeat(event, time) : undefined
    const due = mightHold(facts, when, { asker: index, wait })
    // The round in which it is set off counts, unless that is at its very end.
    const later = (time: number) => endOfRound(Math.max(1, roundAt(time)) - 1 + delay!)
    return delay ? facts.graph.all([due], later) : due
  })
}

/** `fires` is by event, and `applies` by enemy type and then by tactic. */
export function addScripts(facts: Facts, fires: Fact[], applies: Fact[][]): void {
  const { graph, level } = facts
  const carriers = groupBy(
    [...level.heroes, ...level.allies].flatMap((hero) =>
      [...(hero.weapons ?? []), ...(hero.powers ?? [])].map((name) => ({ name, hero })),
    ),
    ({ name }) => name,
  )
  const held = (name: string) =>
    graph.any([facts.given(name), ...(carriers.get(name) ?? []).map((it) => facts.onMap(it.hero))])
  const lastTactics = level.enemyTypes.map(({ tactics = [] }) => tactics.findIndex(alwaysApplies))

  function causeOf(source: Source): Fact {
    switch (source.kind) {
      case 'event':
        return fires[source.event]
      case 'task':
        return facts.done(level.tasks[source.task].name)
      case 'weapon':
        return graph.all([held(level.weapons[source.weapon].name)], inActionPhase)
      case 'power': {
        const { name, takes, roll } = level.powers![source.power]
        if (source.key === 'critical' && !roll) return graph.never
        return graph.all([held(name)], takes === 'move' ? inMovementPhase : inActionPhase)
      }
      case 'attack':
        return graph.all([facts.fielded(level.enemyTypes[source.type].name)], inActionPhase)
      case 'tactic': {
        const { type, tactic } = source
        if (lastTactics[type] >= 0 && tactic > lastTactics[type]) return graph.never
        const enemy = facts.fielded(level.enemyTypes[type].name)
        return graph.all([enemy, applies[type][tactic]], inActionPhase)
      }
    }
  }

  for (const script of facts.scripts) graph.rule(facts.begun(script), [causeOf(script.source)])
  for (const { script, fact, changes, test } of facts.steps) {
    if (test) graph.rule(test.passed, [mightHold(facts, test.when, { asker: 'any', also: [fact] })])
    for (const change of changes)
      for (const result of checksOf(change).enables(change, facts, script))
        graph.rule(result, [fact])
  }
}
