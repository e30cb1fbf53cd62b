// A level's rules in plain words, for the panels, the log and the sheet alike.
import { capitalised, counted, listed } from '../../../base/text'
import { conditionText, isUnconditional } from './condition-kinds'
import { criticalDamage, defenceAgainst } from './defaults'
import { effectText } from './effect-kinds'
import { moveTraitsOf, waypointsOf, type Move } from './move-kinds'
import type {
  Ability,
  Attack,
  EnemyType,
  LevelEvent,
  Tactic,
  Task,
  Tracker,
  Weapon,
} from './schema'
import { UNCHOSEN } from './script-fields'
import { WEAPON_TRAITS } from './weapon-kinds'

export const ABILITY_NAMES: Record<Ability, string> = {
  'sure-footed': 'Sure-footed',
  scouting: 'Scouting',
}

export const ABILITY_TEXT: Record<Ability, string> = {
  'sure-footed': 'Crosses a Physique link without rolling.',
  scouting: 'May move to any section it can target.',
}

function moveText(move?: Move): string {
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
