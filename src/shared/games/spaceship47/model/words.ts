// A level's rules in plain words, for the panels, the log and the sheet alike.
import { RANGES } from '../../../base/limits'
import { capitalised, counted, listed } from '../../../base/text'
import { conditionText, isUnconditional } from './condition-kinds'
import { criticalDamage, defenceAgainst } from './defaults'
import { effectKindOf, effectsText, type Effect } from './effect-kinds'
import { moveTraitsOf, quarryOf, routeOf, type Move } from './move-kinds'
import type {
  Ability,
  Attack,
  EnemyType,
  LevelEvent,
  Power,
  Status,
  Terrain,
  Tactic,
  Task,
  Tracker,
  Weapon,
} from './schema'
import { UNCHOSEN } from './script-fields'
import { WEAPON_TRAITS } from './weapon-kinds'
import type { Self } from './whom'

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
  if (move === 'patrol') return 'patrol its own route'
  return route ? `${verb} ${[routeOf(move)].flat().join(', ') || UNCHOSEN}` : verb
}

/** The designer's own sentence for an event or a tactic, if it has one. */
export const wordingOf = ({ wording }: Tactic | LevelEvent): string | undefined =>
  wording?.text.trim() || undefined

/** A type with no attack attacks no one, whatever its tactics say. */
export const asPlayed = (tactic: Tactic, { attacks = [] }: EnemyType): Tactic =>
  attacks.length > 0 ? tactic : { ...tactic, target: 'none' }

/** "When its health is 1 or less, flee, and attack the nearest Hero." */
export function tacticText({
  when,
  chance,
  move,
  target = 'nearest',
  attack,
  then = [],
}: Tactic): string {
  const weapon = attack === undefined ? '' : ` with ${attack}`
  const whom = `${quarryOf(move) === undefined ? '' : 'them, or else '}the ${target} Hero`
  const attacks = target === 'none' ? 'do not attack' : `attack ${whom}${weapon}`
  const order = `${moveText(move)}, and ${attacks}.${then.length > 0 ? ` Then ${sentence(effectsText(then))}` : ''}`
  const tests = [
    ...(isUnconditional(when) ? [] : [conditionText(when)]),
    ...(chance ? [`a d12 shows ${2 * chance} or less`] : []),
  ]
  return tests.length === 0 ? capitalised(order) : `When ${tests.join(' and ')}, ${order}`
}

/** Whether no later tactic can ever apply. */
export const alwaysApplies = ({ when, chance }: Tactic): boolean => !chance && isUnconditional(when)

/** A type's tactics as players read them, and the one that it falls back on if all have conditions. */
export function tacticsText(type: EnemyType): string[] {
  const { tactics = [] } = type
  const lines = tactics.map((tactic) => wordingOf(tactic) ?? tacticText(asPlayed(tactic, type)))
  if (tactics.some(alwaysApplies)) return lines
  const fallback = tacticText(asPlayed({}, type))
  return [...lines, lines.length > 0 ? `Otherwise h${fallback.slice(1)}` : fallback]
}

function triggerText({ when, repeat, delay, every = 1 }: LevelEvent): string {
  const always = isUnconditional(when)
  const rounds = every > 1 ? `rounds ${every}, ${2 * every}, ${3 * every} and so on` : 'each round'
  if (repeat) return `At the end of ${rounds}${always ? '' : `, if ${conditionText(when)}`}`
  if (!delay) return always ? 'At the start' : `When ${conditionText(when)}`
  return always
    ? `At the end of round ${delay}`
    : `Once ${conditionText(when)}, after ${delay === 1 ? 'the next end of a round' : `${delay} more rounds have ended`}`
}

const sentence = (text: string) => (/[.!?…]”$/.test(text) ? text : `${text}.`)

/** "On a hit: …", after a space, or nothing where there are no effects. */
const outcomeText = (label: string, effects: Effect[] | undefined, self: Self) =>
  effects?.length ? ` ${label}: ${sentence(effectsText(effects, self))}` : ''

export const eventText = (event: LevelEvent): string =>
  sentence(`${triggerText(event)}: ${effectsText(event.then)}`)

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

export function taskText({
  section,
  attribute,
  difficulty,
  when,
  repeat,
  then,
  onFailure,
}: Task): string {
  const only = isUnconditional(when) ? '' : `, only when ${conditionText(when, 'the Hero')}`
  const outcomes =
    outcomeText('Success', then, 'the Hero') + outcomeText('Failure', onFailure, 'the Hero')
  return `In ${section}, roll ${capitalised(attribute)} against ${difficulty}${only}.${repeat ? ' It can be done again.' : ''}${outcomes}`
}

export function trackerText(tracker: Tracker, changedBy = 'events'): string {
  const { limit, perRound, perFailedTask } = tracker
  if (limit && perRound === 1 && !perFailedTask && isCalledRounds(tracker))
    return `The Heroes must win by the end of round ${limit}.`
  const rises = [
    ...(perRound ? [`${perRound} each round`] : []),
    ...(perFailedTask ? [`${perFailedTask} for each failed task`] : []),
  ]
  const rising = rises.length > 0 ? `Rises by ${listed(rises)}.` : `Changed only by ${changedBy}.`
  return limit === undefined ? rising : `${rising} The game is lost at ${limit}.`
}

const damageText = ({ damage, damageType }: Pick<Attack, 'damage' | 'damageType'>) =>
  `${damage} ${damageType?.trim() ? `${damageType.trim()} ` : ''}damage`

/** With no full stop at the end. */
const withOutcomes = (text: string, outcomes: string) =>
  outcomes ? `${text}.${outcomes.replace(/\.$/, '')}` : text

export function weaponText(weapon: Weapon, hasCriticals = true): string {
  const { kind, attribute, uses, blast, onHit, onUse } = weapon
  const limit = uses === undefined ? '' : `, ${counted(uses, 'use')}`
  const outcomes =
    outcomeText('On each hit', onHit, 'the Hero') + outcomeText('After each use', onUse, 'the Hero')
  switch (WEAPON_TRAITS[kind].aim) {
    case 'creature':
    case 'shot': {
      const roll = `${capitalised(attribute)} against ${capitalised(defenceAgainst(weapon))}`
      const critical = hasCriticals ? ` (critical ${criticalDamage(weapon)})` : ''
      return withOutcomes(
        `${capitalised(kind)}, ${roll}: ${damageText(weapon)}${critical}${limit}`,
        outcomes,
      )
    }
    case 'landing': {
      const area =
        blast === 'joined-only' ? 'the joined sections only' : 'the target and joined sections'
      return withOutcomes(
        `${capitalised(kind)}, ${capitalised(attribute)}: ${damageText(weapon)} in ${area}${limit}`,
        outcomes,
      )
    }
  }
}

export function attackText(attack: Attack): string {
  const { kind, strength, against, onHit } = attack
  const text = `${capitalised(kind)}, strength ${strength} against ${capitalised(against)}: ${damageText(attack)}`
  return withOutcomes(text, outcomeText('On each hit', onHit, 'it'))
}

export function powerText({
  takes = 'action',
  uses,
  aim = 'self',
  reach = 'targetable',
  roll,
  then,
  critical,
}: Power): string {
  const cost = `Takes the ${takes}${uses ? `, ${counted(uses, 'use')}` : ''}.`
  const where = {
    own: 'the Hero’s own section',
    joined: 'the Hero’s own or a joined section',
    targetable: 'any section that the Hero can target',
  }[reach]
  const aimed = {
    self: '',
    hero: ` Aim at a Hero in ${where}.`,
    enemy: ` Aim at an enemy in ${where}.`,
    section: ` Aim at ${where}.`,
  }[aim]
  if (!roll) return `${cost}${aimed} ${capitalised(sentence(effectsText(then, 'the Hero')))}`
  const best = critical ? ` Critical: ${sentence(effectsText(critical, 'the Hero'))}` : ''
  return `${cost}${aimed} Roll ${capitalised(roll.attribute)} against ${capitalised(roll.against)}.${outcomeText('Success', then, 'the Hero')}${best}`
}

const WEARS_OFF = {
  always: '',
  turn: 'at the end of its turn',
  hit: 'each time it is hit',
  attack: 'after each attack that it makes',
}

export function statusText({
  lasts = 'always',
  resist = 0,
  vulnerable = 0,
  damageType,
  aimed,
  damage,
  noMove,
  noAction,
}: Status): string {
  const [more, hits] = [
    vulnerable - resist,
    damageType?.trim() ? `${damageType.trim()} hits` : 'Hits',
  ]
  const parts = [
    more !== 0 &&
      `${hits} on it do ${-more === RANGES.amount.max ? 'no' : `${Math.abs(more)} ${more > 0 ? 'more' : 'less'}`} damage.`,
    aimed && 'With a weapon, one black die is white.',
    damage && `It takes ${damage} damage at the end of its turn.`,
    (noMove || noAction) &&
      `It cannot ${[noMove && 'move', noAction && 'act'].filter(Boolean).join(' or ')}.`,
  ].filter(Boolean)
  const wears = WEARS_OFF[lasts] && ` It loses one ${WEARS_OFF[lasts]}.`
  return `${parts.join(' ') || 'It does nothing by itself.'}${wears}`
}

export function terrainText({ cover, damage, spreads, trap, clear }: Terrain): string {
  const ending = [
    damage && `everyone in it takes ${damage} damage`,
    spreads && 'it spreads to one joined section, at random',
  ].filter(Boolean)
  const parts = [
    cover && 'Its section can be targeted only from itself and those joined to it.',
    ending.length > 0 && `At the end of each round, ${ending.join(', and then ')}.`,
    trap && `An enemy that moves into it takes ${trap} damage, and uses it up.`,
    clear &&
      `A Hero in it or in a joined section may clear it, as an action: roll ${capitalised(clear.attribute)} against ${clear.difficulty}.`,
  ].filter(Boolean)
  return parts.join(' ') || 'It does nothing by itself.'
}

/** Whether it is named for the rounds, and not for something in the story. */
export const isCalledRounds = ({ name }: Tracker): boolean => /^rounds\b/i.test(name)
