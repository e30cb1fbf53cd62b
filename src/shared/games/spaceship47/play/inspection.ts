// What a designer wants to know about a game in progress, beyond its log.
import { odds } from '../../../base/dice/roll'
import { capitalised, percent } from '../../../base/text'
import { compileCondition } from '../engine/conditions'
import { enemyPhase } from '../engine/enemies/phase'
import type { GameEvent, Roll } from '../engine/events'
import type { Assumptions, Game, Mission } from '../engine/game'
import { copyGame } from '../engine/copy'
import { damageTo } from '../engine/health'
import {
  clausesOf,
  CONDITION_TRAITS,
  conditionText,
  type Condition,
} from '../model/condition-kinds'
import { effectsText } from '../model/effect-kinds'
import { tacticsText } from '../model/words'
import { logLines, type LogLine } from './log'

/** A defence also says what the hit would do, if it failed. */
export type Foreseen = GameEvent & { damage?: number }

/** Every Hero defends. A chance has its likelier result, and a table its first row. */
const assume: Assumptions = {
  roll: () => 'success',
  pick: (entries) => (entries[0] === 'success' ? entries.length / 2 - 1 : 0),
}

/** What the enemies would do if their phase came now and every Hero defended. It shows no dice to come. */
export function enemyForecast(now: Game): Foreseen[] {
  const [game, events] = [copyGame(now), [] as Foreseen[]]
  const { types } = game.mission
  let damageType: string | undefined
  function report(it: GameEvent): void {
    if (it.kind === 'aim') damageType = types[it.type].tactics[it.tactic].damageType
    if (it.kind !== 'defence') events.push(it)
    else events.push({ ...it, damage: damageTo(game, it.hero, it.attack.damage, damageType) })
  }
  enemyPhase({ game, assume, report })
  return events.slice(1)
}

export const chanceToHit = ({ dice }: Mission, { pool }: Roll): string =>
  percent(1 - odds(pool, dice).success)

/** As the log would have it, but with odds in place of each result. */
export function forecastLines(mission: Mission, events: readonly Foreseen[]): LogLine[] {
  const who = (creature: number) => mission.creatures[creature].name
  const guess = (text: string): LogLine[] => [{ role: 'story', text }]
  return events.flatMap((it) => {
    if (it.kind === 'defence') {
      const { name, onHit = [] } = it.attack
      const more = onHit.length > 0 ? `, and then ${effectsText(onHit)}` : ''
      const hit = `${chanceToHit(mission, it.roll)} to deal ${it.damage} damage${more}`
      return guess(`${name} on ${who(it.hero)}: ${hit}.`)
    }
    if (it.kind === 'chance') {
      const { type, tactics } = mission.types[it.type]
      const likely = `${who(it.enemy)} has a ${percent(tactics[it.tactic].chance / 6)} chance of tactic ${it.tactic + 1}`
      return guess(
        it.applies
          ? `${likely}. If it applies:`
          : `${likely}: ${tacticsText(type)[it.tactic]} If not:`,
      )
    }
    if (it.kind === 'table')
      return guess(
        `A table is rolled. If it gives row 1 of ${it.rows.length}${it.rows[0].length > 0 ? ':' : ', nothing happens.'}`,
      )
    return logLines(mission, [it])
  })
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
