// The game's things in plain words, for the forms, the log and the printed sheet.
import { capitalised, counted, formatCount, listed } from '../../../base/text'
import type { Delivery, Goal, Level, System } from './schema'
import type { Effect, Row } from './tables'
import type { Activity, Hazard, Height, Improvement, Station } from './terms'

export const creditsText = (credits: number): string => counted(credits, 'credit')

export const signed = (amount: number): string => `${amount < 0 ? '−' : '+'}${Math.abs(amount)}`

export const systemName = ({ id, name }: Pick<System, 'id' | 'name'>): string => name?.trim() || id

export const nameOfSystem = ({ map }: Pick<Level, 'map'>, id: string): string =>
  systemName(map.sections.find((system) => system.id === id) ?? { id })

export const NOUNS = {
  section: 'system',
  link: 'lane',
  crew: 'crew member',
  component: 'component',
  delivery: 'delivery',
}

/** Indexed by how damaged a component is. */
export const DAMAGE_NAMES = ['Functional', 'Damaged', 'Really Damaged'] as const

export const HAZARD_NAMES: Record<Hazard, string> = {
  'asteroid-belt': 'Asteroid belt',
  'black-holes': 'Black holes',
}

export const HEIGHT_NAMES: Record<Height, string> = {
  above: 'above',
  slot: 'in the slot',
  below: 'below',
}

export const STATION_NAMES: Record<Station, string> = {
  cockpit: 'Cockpit',
  top: 'Top Turret',
  bottom: 'Bottom Turret',
  lounge: 'Bunks/Lounge',
}

export const ACTIVITY_NAMES: Record<Activity, string> = {
  repair: 'Repair the ship',
  cargo: 'Look for cargo',
  contraband: 'Look for contraband',
  passage: 'Look for passengers',
  heal: 'Heal',
  rest: 'Rest',
}

/** What each level does. */
export const IMPROVEMENT_TEXTS: Record<Improvement, string> = {
  piloting: '+1 among asteroids and black holes, and −1 to fighters’ fire',
  gunnery: '+1 to fire a turret',
  blaster: '+1 in blaster fights and duels, and −1 to troopers’ fire',
  repair: '+1 to own repairs',
  charisma: '+1 to find cargo, contraband and passengers',
  cunning: '−1 to Entanglements, and +1 at cards',
  luck: 'circles, each of which shifts one roll by 1',
  hull: '+1 among asteroids, and one hit ignored in each ship battle',
  shields: '+1 among asteroids, and −1 to fighters’ fire',
  guns: '+1 to fire either turret',
  engines: '+1 on black-hole runs, and −1 to Entanglements in space',
  holds: 'room for one more load in each Cargo Hold',
}

/** "3 days", "1d6 days" or "2d6 × 100 credits". */
export function amountText(
  { amount = 1, dice }: Pick<Effect, 'amount' | 'dice'>,
  one: string,
  many = `${one}s`,
): string {
  const size = Math.abs(amount)
  if (!dice) return counted(size, one, many)
  return `${dice}d6${size === 1 ? '' : ` × ${formatCount(size)}`} ${many}`
}

/** "up to 6", "7–8" or "13 or more". */
export function rangeText({ from, to }: Pick<Row, 'from' | 'to'>): string {
  if (from === undefined) return to === undefined ? 'any' : `up to ${to}`
  if (to === undefined) return `${from} or more`
  return from === to ? `${from}` : from < 0 ? `${from} to ${to}` : `${from}–${to}`
}

const deliveryText = (level: Pick<Level, 'map'>, { name, from, to }: Delivery): string =>
  `take ${name} from ${nameOfSystem(level, from)} to ${nameOfSystem(level, to)}`

export interface GoalPart {
  key: keyof Goal
  /** Which of the deliveries. */
  index?: number
  text: string
}

export function goalParts(level: Pick<Level, 'map' | 'goal'>): GoalPart[] {
  const {
    repaired,
    credits,
    deliveries = [],
    smuggled,
    run,
    troopers,
    fighters,
    wanted,
    endAt,
    ...unworded
  } = level.goal
  unworded satisfies Record<string, never>
  const parts: GoalPart[] = deliveries.map((it, index) => ({
    key: 'deliveries',
    index,
    text: deliveryText(level, it),
  }))
  const add = (key: keyof Goal, text: string) => parts.push({ key, text })
  if (repaired) add('repaired', 'have the ship fully repaired')
  if (credits) add('credits', `hold ${creditsText(credits)}`)
  if (smuggled) add('smuggled', `deliver ${counted(smuggled, 'load')} of contraband`)
  if (run) {
    const daring = `${run.daring === 'intense' ? 'an' : 'a'} ${capitalised(run.daring)}`
    add('run', `${run.best ? 'get the best result on' : 'make'} ${daring} black-hole run`)
  }
  if (troopers) add('troopers', `beat ${counted(troopers, 'trooper')}`)
  if (fighters) add('fighters', `destroy ${counted(fighters, 'fighter')}`)
  if (wanted !== undefined) {
    add(
      'wanted',
      wanted > 0
        ? `leave at most ${counted(wanted, 'Wanted counter')} on the map`
        : 'leave no Wanted counter on the map',
    )
  }
  if (endAt !== undefined) add('endAt', `finish at ${nameOfSystem(level, endAt)}`)
  return parts
}

export function goalText(level: Pick<Level, 'map' | 'goal' | 'days'>): string {
  const parts = goalParts(level).map(({ text }) => text)
  return parts.length > 0
    ? `Within ${counted(level.days, 'day')}, ${listed(parts)}.`
    : 'There is no goal.'
}

export const rewardText = ({ points, credits }: { points: number; credits?: number }): string =>
  `${counted(points, 'character point')}${credits ? ` and ${creditsText(credits)}` : ''}`
