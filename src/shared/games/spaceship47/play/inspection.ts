// What a designer wants to know about a game in progress, beyond its log.
import { odds } from '../../../base/dice/roll'
import { capitalised } from '../../../base/text'
import { compileCondition } from '../engine/conditions'
import { enemyPhase } from '../engine/enemy-phase'
import type { GameEvent } from '../engine/events'
import { copyGame, type Game, type Mission } from '../engine/game'
import {
  clausesOf,
  CONDITION_TRAITS,
  conditionText,
  type Condition,
} from '../model/condition-kinds'

/** What the enemies would do if their phase came now and every Hero defended. It shows no dice to come. */
export function enemyForecast(game: Game): GameEvent[] {
  const events: GameEvent[] = []
  const { heroCount, creatures } = game.mission
  const forced = Array<string>(heroCount * creatures.length).fill('success')
  enemyPhase({ game: copyGame(game), forced, report: (it) => events.push(it) })
  return events.slice(1)
}

export interface ConditionPart {
  text: string
  holds: boolean
  /** For an "any" or an "all". */
  parts?: ConditionPart[]
}

/** Each part of a condition, and whether it holds now. */
export function partsOf(game: Game, condition: Condition = {}): ConditionPart[] {
  const holds = (part: Condition) => compileCondition(part, game.mission)(game)
  const group = (text: string, whole: Condition, members: Condition[]): ConditionPart => ({
    text,
    holds: holds(whole),
    parts: members.flatMap((member) => {
      const parts = partsOf(game, member)
      return parts.length > 1 ? { text: 'All of these', holds: holds(member), parts } : parts
    }),
  })
  return clausesOf(condition, CONDITION_TRAITS).map(({ kind, value }) => {
    const part: Condition = { [kind]: value }
    if (part.any) return group('Any one of these', part, part.any)
    if (part.all) return group('All of these', part, part.all)
    return { text: capitalised(conditionText(part)), holds: holds(part) }
  })
}

export function summarise({ heroCount, heroes, dice }: Mission, events: readonly GameEvent[]) {
  const summary = {
    enemiesDefeated: 0,
    /** By Hero. */
    dealt: heroes.map(() => 0),
    taken: heroes.map(() => 0),
    rolls: 0,
    successes: 0,
    expectedSuccesses: 0,
  }
  for (const it of events) {
    if (it.kind === 'defeat' && it.creature >= heroCount) summary.enemiesDefeated++
    if (it.kind === 'damage' && it.creature < heroCount) summary.taken[it.creature] += it.amount
    else if (it.kind === 'damage' && it.by !== undefined) summary.dealt[it.by] += it.amount
    if (!('roll' in it) || !it.roll) continue
    summary.rolls++
    summary.successes += Number(it.roll.result !== 'failure')
    summary.expectedSuccesses += odds(it.roll.pool, dice).success
  }
  return summary
}
