// A level's rules in plain words, for the panels, the log and the sheet alike.
import { capitalised, counted, listed } from '../../../base/text'
import { conditionText, isUnconditional } from './condition-kinds'
import { criticalDamage, defenceAgainst } from './defaults'
import { effectKindOf, effectText } from './effect-kinds'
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

/** The designer's own sentence for an event or a tactic, if it has one. */
export const wordingOf = ({ wording }: Tactic | LevelEvent): string | undefined =>
  wording?.text.trim() || undefined

/** A type with no attack attacks no one, whatever its tactics say. */
export const asPlayed = (tactic: Tactic, { attacks = [] }: EnemyType): Tactic =>
  attacks.length > 0 ? tactic : { ...tactic, target: 'none' }

/** "When its health is 1 or less, flee, and attack the nearest Hero." */
export function tacticText({ when, move, target = 'nearest', attack }: Tactic): string {
  const weapon = attack === undefined ? '' : ` with ${attack}`
  const attacks = target === 'none' ? 'do not attack' : `attack the ${target} Hero${weapon}`
  const order = `${moveText(move)}, and ${attacks}.`
  return isUnconditional(when) ? capitalised(order) : `When ${conditionText(when)}, ${order}`
}

/** A type's tactics as players read them, and the one that it falls back on if all have conditions. */
export function tacticsText(type: EnemyType): string[] {
  const { tactics = [] } = type
  const lines = tactics.map((tactic) => wordingOf(tactic) ?? tacticText(asPlayed(tactic, type)))
  if (tactics.some((tactic) => isUnconditional(tactic.when))) return lines
  const fallback = tacticText(asPlayed({}, type))
  return [...lines, lines.length > 0 ? `Otherwise h${fallback.slice(1)}` : fallback]
}

function triggerText({ when, repeat }: LevelEvent): string {
  const always = isUnconditional(when)
  if (repeat) return `At the end of each round${always ? '' : `, if ${conditionText(when)}`}`
  return always ? 'At the start' : `When ${conditionText(when)}`
}

export function eventText(event: LevelEvent): string {
  const text = `${triggerText(event)}: ${event.then.map(effectText).join('; ') || 'nothing happens'}`
  return /[.!?…]”$/.test(text) ? text : `${text}.`
}

/** What an event does, besides what it says. */
export const silentEffects = ({ then }: LevelEvent) =>
  then.filter((effect) => effectKindOf(effect) !== 'say')

/** For the sheet, where what it says stands apart. */
export function eventSentence(event: LevelEvent): string {
  const then = silentEffects(event)
  if (then.length === 0 && event.then.length > 0) return `${triggerText(event)}, read this aloud.`
  return eventText({ ...event, then })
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
