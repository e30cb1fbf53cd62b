// A level's rules in plain words, for the panels, the log and the sheet alike.
import { capitalised, counted, listed, quoted, unique } from '../../../base/text'
import { linkKey } from '../../../map/letters'
import type { LinkState } from '../../../map/schema'
import { criticalDamage, defenceAgainst } from './defaults'
import { moveTraitsOf, waypointsOf } from './move-kinds'
import type { Ability, Attack, EnemyType, Task, Tracker, Weapon } from './schema'
import type { Condition, Effect, LevelEvent, Move, Objective, Tactic } from './script-schema'
import { WEAPON_TRAITS } from './weapon-kinds'

export const ABILITY_NAMES: Record<Ability, string> = {
  'sure-footed': 'Sure-footed',
  scouting: 'Scouting',
}

export const ABILITY_TEXT: Record<Ability, string> = {
  'sure-footed': 'Crosses a Physique link without rolling.',
  scouting: 'May move to any section it can target.',
}

const UNCHOSEN = '(no section chosen)'
const anyOf = (ids: string[]) => listed(unique(ids), 'or') || UNCHOSEN
const allOf = (ids: string[]) => listed(unique(ids)) || UNCHOSEN

function clauses(condition: Condition, negated = false): string[] {
  const { round, heroIn, enemyIn, done, defeated, wounded, enemiesAtMost, tracker } = condition
  const { healthAtMost, heroWithin, any, all, not } = condition
  const is = negated ? 'is not' : 'is'
  const atMost = (most: number) => (negated ? `above ${most}` : `${most} or less`)
  const either = any && (any.map(bracketed).join(' or ') || 'never')
  const parts: (string | false | undefined)[] = [
    round !== undefined &&
      (negated ? `it is before round ${round}` : `it is round ${round} or later`),
    heroIn && `${negated ? 'no' : 'a'} Hero is in ${anyOf(heroIn)}`,
    enemyIn && `${negated ? 'no' : 'an'} enemy is in ${anyOf(enemyIn)}`,
    done !== undefined && `${quoted(done)} ${is} complete`,
    defeated !== undefined && `${defeated} ${is} defeated`,
    wounded && `the health of ${wounded.name} is ${atMost(wounded.healthAtMost)}`,
    enemiesAtMost !== undefined && enemyCountText(enemiesAtMost, negated),
    tracker &&
      `${tracker.name} is ${negated ? `below ${tracker.atLeast}` : `${tracker.atLeast} or more`}`,
    healthAtMost !== undefined && `its health is ${atMost(healthAtMost)}`,
    heroWithin !== undefined &&
      `${negated ? 'no' : 'a'} Hero is ${heroWithin === 0 ? 'in its section' : `within ${counted(heroWithin, 'link')}`}`,
    either,
    ...(all ?? []).map(bracketed),
    not && negation(not),
  ]
  const given = parts.filter((part) => typeof part === 'string')
  // Beside other clauses, an "or" needs brackets.
  const crowded = any && any.length > 1 && given.length > 1
  return given.map((part) => (crowded && part === either ? `(${part})` : part))
}

function enemyCountText(most: number, negated: boolean): string {
  if (most === 0) return `${negated ? 'an' : 'no'} enemy is on the map`
  const enemies = counted(most, 'enemy is', 'enemies are')
  return `${negated ? 'more than' : 'at most'} ${enemies} on the map`
}

/** Whether it is one clause. It never looks inside a `not`, which may be nested deeply. */
function isSimple({ not, ...rest }: Condition): boolean {
  return !rest.any && !rest.all && clauses(rest).length + (not ? 1 : 0) === 1
}

function bracketed(condition: Condition): string {
  return isSimple(condition) ? conditionText(condition) : `(${conditionText(condition)})`
}

function negation(condition: Condition): string {
  if (isSimple(condition) && !condition.not) return clauses(condition, true)[0]
  return `not (${conditionText(condition)})`
}

export function isUnconditional(condition: Condition | undefined): boolean {
  return clauses(condition ?? {}).length === 0
}

/** Reads on from "when". */
export function conditionText(condition: Condition | undefined): string {
  return clauses(condition ?? {}).join(' and ') || 'always'
}

export function moveText(move?: Move): string {
  const { verb, route } = moveTraitsOf(move)
  return route ? `${verb} ${waypointsOf(move).join(', ') || UNCHOSEN}` : verb
}

/** "When its health is 1 or less, flee, and attack the nearest Hero." */
export function tacticText({ when, move, target = 'nearest', attack }: Tactic): string {
  const weapon = attack === undefined ? '' : ` with ${attack}`
  const attacks = target === 'none' ? 'do not attack' : `attack the ${target} Hero${weapon}`
  const order = `${moveText(move)}, and ${attacks}.`
  return isUnconditional(when) ? capitalised(order) : `When ${conditionText(when)}, ${order}`
}

/** A type's tactics, with the one that it falls back on if all of them have conditions. */
export function tacticsText({ tactics = [], attacks = [] }: EnemyType): string[] {
  const asPlayed = (tactic: Tactic): Tactic =>
    attacks.length > 0 ? tactic : { ...tactic, target: 'none' }
  const lines = tactics.map((tactic) => tacticText(asPlayed(tactic)))
  if (tactics.some((tactic) => isUnconditional(tactic.when))) return lines
  const fallback = tacticText(asPlayed({}))
  return [...lines, lines.length > 0 ? `Otherwise h${fallback.slice(1)}` : fallback]
}

export function objectiveText(objective: Objective): string {
  switch (objective.kind) {
    case 'defeat':
      return `Defeat ${listed(unique(objective.enemies ?? [])) || 'every enemy'}`
    case 'reach': {
      const { heroes = 'all', sections } = objective
      const who =
        heroes === 'all' ? 'every Hero' : heroes === 'any' ? 'any Hero' : listed(unique(heroes))
      return `Get ${who || 'no one'} to ${anyOf(sections)}`
    }
    case 'task':
      return `Complete ${quoted(objective.task)}`
    case 'survive':
      return `Survive ${counted(objective.rounds, 'round')}`
  }
}

export function linkStateText(pair: readonly [string, string], state: LinkState): string {
  const change = { open: 'opens', closed: 'closes', blocked: 'is blocked' }[state]
  return `the link ${linkKey(pair)} ${change}`
}

export function effectText(effect: Effect): string {
  if ('say' in effect) return `read out ${quoted(effect.say)}`
  if ('spawn' in effect) return `${effect.spawn} arrives`
  if ('remove' in effect) return `${effect.remove} is removed`
  if ('link' in effect) return linkStateText(effect.link, effect.state)
  if ('damage' in effect)
    return `everyone in ${allOf(effect.sections)} takes ${effect.damage} damage`
  if ('heal' in effect) return `Heroes in ${allOf(effect.sections)} regain ${effect.heal} health`
  if ('lose' in effect) return `the game is lost${effect.lose ? `: ${quoted(effect.lose)}` : ''}`
  return `${effect.tracker} ${effect.add < 0 ? 'falls' : 'rises'} by ${Math.abs(effect.add)}`
}

export function eventText({ when, then, repeat }: LevelEvent): string {
  const always = isUnconditional(when)
  const trigger = repeat
    ? `At the end of each round${always ? '' : `, if ${conditionText(when)}`}`
    : always
      ? 'At the start'
      : `When ${conditionText(when)}`
  const text = `${trigger}: ${then.map(effectText).join('; ') || 'nothing happens'}`
  return /[.!?…]”$/.test(text) ? text : `${text}.`
}

export function eventName(event: LevelEvent, index: number): string {
  return event.name?.trim() ? event.name : `Event ${index + 1}`
}

export function taskText({ section, attribute, difficulty, when }: Task): string {
  const only = isUnconditional(when) ? '' : `, only when ${conditionText(when)}`
  return `In ${section}, roll ${capitalised(attribute)} against ${difficulty}${only}.`
}

export function trackerText({ limit, perRound, perFailedTask }: Tracker): string {
  const rises = [
    ...(perRound ? [`${perRound} each round`] : []),
    ...(perFailedTask ? [`${perFailedTask} for each failed task`] : []),
  ]
  const rising = rises.length > 0 ? `Rises by ${listed(rises)}.` : 'Changed only by events.'
  return limit === undefined ? rising : `${rising} The game is lost at ${limit}.`
}

export function weaponText(weapon: Weapon, hasCriticals = true): string {
  const { kind, attribute, damage, uses, blast } = weapon
  const limit = uses === undefined ? '' : `, ${counted(uses, 'use')}`
  switch (WEAPON_TRAITS[kind].aim) {
    case 'creature':
    case 'shot': {
      const roll = `${capitalised(attribute)} against ${capitalised(defenceAgainst(weapon))}`
      const critical = hasCriticals ? ` (critical ${criticalDamage(weapon)})` : ''
      return `${capitalised(kind)}, ${roll}: ${damage} damage${critical}${limit}`
    }
    case 'landing': {
      const area =
        blast === 'joined-only' ? 'the joined sections only' : 'the target and joined sections'
      return `${capitalised(kind)}, ${capitalised(attribute)}: ${damage} damage in ${area}${limit}`
    }
  }
}

export function attackText({ kind, strength, against, damage }: Attack): string {
  return `${capitalised(kind)}, strength ${strength} against ${capitalised(against)}: ${damage} damage`
}
