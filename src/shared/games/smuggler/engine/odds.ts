// What is added to each roll, and what it can come to.
// A result is a number: a row, a success (1), hits, an amount, or what is picked.
import { capitalised, counted, listed } from '../../../base/text'
import { effectText, rowText } from '../model/effect-kinds'
import {
  DICE_CHANCES,
  diceToPick,
  rowAt,
  TABLES,
  type Effect,
  type Row,
  type TableId,
} from '../model/tables'
import { PART_TEXTS, SYSTEM_TYPES, type Part, type Skill } from '../model/terms'
import type { Modifier } from './context'
import { componentOf, nameOf, systemNameOf, type Game, type Roll, type TableRoll } from './game'
import { CAPTAIN, NONE } from './scenario'
import { crewAt, damageTo, inPort, isOut, skillOf, workingOf } from './ship'

const PREPARED = 2
const NO_PILOT = 2

const by = (why: string, amount: number): Modifier => ({ why, amount })
const against = (modifiers: Modifier[]) => modifiers.map(({ why, amount }) => by(why, -amount))
const broken = (game: Game, part: Part) => by(PART_TEXTS[part].name, -damageTo(game, part))

function pooled(game: Game, who: readonly number[], skill: Skill): Modifier[] {
  let [levels, wounds] = [0, 0]
  for (const member of who) {
    levels += skillOf(game, member, skill)
    wounds += game.wounds[member]
  }
  return [by(capitalised(skill), levels), by('wounds', -wounds)]
}

function piloting(game: Game): Modifier[] {
  const remote = game.battle?.remote ?? NONE
  // No one may help a pilot who is also firing a turret.
  const isRemote = game.crew.includes(remote)
  const pilots = isRemote ? [remote] : crewAt(game, 'cockpit')
  return [
    ...pooled(game, pilots, 'piloting'),
    by('remote turret', isRemote ? -1 : 0),
    by('no pilot', pilots.length === 0 ? -NO_PILOT : 0),
    broken(game, 'cockpit'),
    broken(game, 'lateral-control'),
  ]
}

function suspicion(game: Game): Modifier[] {
  const scoring = game.scenario.parts.scoring.length - workingOf(game, 'scoring').length
  return [
    by('Wanted', game.wanted[game.at]),
    by(PART_TEXTS.scoring.name, scoring),
    by('today’s events', game.heat),
    ...against(pooled(game, game.crew, 'cunning')),
  ]
}

function gunnery(game: Game, { who = [], turret = 'top' }: TableRoll): Modifier[] {
  const { stations, prepared } = game.battle!
  const isRemote = stations[who[0]] === 'cockpit'
  const part = `${turret}-turret` as const
  return [
    ...pooled(game, who, 'gunnery'),
    by('Guns', game.levels.guns),
    by('remote turret', isRemote ? -1 : 0),
    by('Prepared', !isRemote && prepared.includes(who[0]) ? PREPARED : 0),
    by(PART_TEXTS[part].name, isOut(game, part) ? -1 : 0),
    broken(game, 'life-support'),
  ]
}

function onTable(game: Game, roll: TableRoll): Modifier[] {
  const { table, who = [], member = CAPTAIN, fighter = 0 } = roll
  const { levels } = game
  switch (table) {
    case 'cargo':
    case 'contraband':
    case 'passage':
      return [
        ...pooled(game, who, 'charisma'),
        by('notoriety', table === 'contraband' ? game.notoriety : 0),
        by('contact', game.contact),
      ]
    case 'portEntanglement':
      return suspicion(game)
    case 'spaceEntanglement':
      return [...suspicion(game), by('Engines', -levels.engines)]
    case 'duel':
      return pooled(game, [CAPTAIN], 'blaster')
    case 'cards':
      return pooled(game, [CAPTAIN], 'cunning')
    case 'trooperTarget':
      return pooled(game, who, 'blaster')
    case 'crewTarget':
      return [by('Blaster', -skillOf(game, member, 'blaster'))]
    case 'fighterTarget':
      return gunnery(game, roll)
    case 'shipTarget':
      return against([
        ...piloting(game),
        by('Shields', levels.shields),
        broken(game, `${game.battle!.fighters[fighter].side}-shield`),
        broken(game, 'sublight'),
      ])
    case 'safeRun':
    case 'intenseRun':
    case 'foolhardyRun':
      return [
        ...piloting(game),
        by('Engines', levels.engines),
        broken(game, 'computer'),
        broken(game, 'life-support'),
      ]
    default:
      return []
  }
}

function local({ scenario, at }: Game, { table }: TableRoll): Modifier[] {
  const { modifiers } = scenario.level.tables[table]
  const { types } = scenario.systems[at]
  if (!modifiers || !types) return []
  return SYSTEM_TYPES.filter((type) => types.includes(type)).map((type) =>
    by(capitalised(type), modifiers[type] ?? 0),
  )
}

function workshop(game: Game): Modifier[] {
  const { wildernessRepair, adriftRepair } = game.scenario.level.rolls
  if (game.ship === 'adrift')
    return [by('Dead in Space', adriftRepair), broken(game, 'life-support')]
  return inPort(game) ? [] : [by('Wilderness', wildernessRepair)]
}

function allOf(game: Game, roll: Roll): Modifier[] {
  switch (roll.for) {
    case 'table':
      return [...onTable(game, roll), ...local(game, roll)]
    case 'repair':
      return [
        ...pooled(game, roll.who, 'repair'),
        by('extra credits', roll.extra),
        broken(game, 'storage'),
        ...workshop(game),
      ]
    case 'heal':
      // Wounds do not count here, or the number that the rules give would never be enough.
      return [by('extra credits', roll.extra)]
    case 'asteroids':
      return [
        ...piloting(game),
        by('Hull', game.levels.hull),
        by('Shields', game.levels.shields),
        by(
          'working shields',
          workingOf(game, 'fore-shield').length + workingOf(game, 'aft-shield').length,
        ),
        broken(game, 'life-support'),
      ]
    case 'pick':
    case 'amount':
      return []
  }
}

/** What that roll would get if it were made now. */
export const modifiersOf = (game: Game, roll: Roll): Modifier[] =>
  allOf(game, roll).filter(({ amount }) => amount !== 0)

export const sumOf = (modifiers: readonly Modifier[]): number =>
  modifiers.reduce((sum, { amount }) => sum + amount, 0)

export const modifierOf = (game: Game, roll: Roll): number => sumOf(allOf(game, roll))

export const rowsOf = ({ scenario }: Game, table: TableId): Row[] =>
  scenario.level.tables[table].rows

export const isEntanglement = (table: TableId): boolean =>
  table === 'portEntanglement' || table === 'spaceEntanglement'

/** How a character remembers having had a row's first-time rewards. */
export const firstKey = (table: TableId, { name }: Row): string => `${table}: ${name}`

/** Without the first-time rewards that the character has had. */
export function effectsOf(game: Game, table: TableId, row: Row): Effect[] {
  const { effects = [] } = row
  return effects.filter(({ once }) => !once || !game.firsts.includes(firstKey(table, row)))
}

export function diceOf(roll: Roll): number {
  if (roll.for === 'table') return TABLES[roll.table].dice
  if (roll.for === 'amount') return roll.effect.dice ?? 1
  return roll.for === 'pick' ? diceToPick(roll.among.length) : 2
}

export function needsOf(game: Game, roll: Roll): number | undefined {
  if (roll.for === 'repair') return componentOf(game, roll.component).needs
  return roll.for === 'heal' || roll.for === 'asteroids'
    ? game.scenario.level.rolls[roll.for]
    : undefined
}

const isFight = ({ effects = [] }: Row) =>
  effects.some(({ kind }) => kind === 'troopers' || kind === 'fighters')

function rowFor(game: Game, table: TableId, total: number): number {
  const rows = rowsOf(game, table)
  const index = rowAt(rows, total)
  if (!isEntanglement(table) || !game.scenario.systems[game.at].blockade || isFight(rows[index]))
    return index
  return rows.some(isFight) ? rows.findIndex(isFight) : index
}

export function resultOf(game: Game, roll: Roll, total: number): number {
  switch (roll.for) {
    case 'table':
      return rowFor(game, roll.table, total)
    case 'pick':
      return roll.among[Math.max(0, Math.min(total, roll.among.length - 1))]
    case 'amount':
      return Math.max(0, total) * (roll.effect.amount ?? 1)
    case 'asteroids':
      return Math.max(0, needsOf(game, roll)! - total)
    case 'repair':
    case 'heal':
      return total >= needsOf(game, roll)! ? 1 : 0
  }
}

/** Exact, before any Luck, from the lowest total up. */
export function chancesOf(game: Game, roll: Roll) {
  if (roll.for === 'pick')
    return roll.among.map((result) => ({ result, chance: 1 / roll.among.length }))
  const modifier = modifierOf(game, roll)
  const chances: { result: number; chance: number }[] = []
  DICE_CHANCES[diceOf(roll)].forEach((chance, total) => {
    if (chance === 0) return
    const result = resultOf(game, roll, total + modifier)
    const same = chances.find((it) => it.result === result)
    if (same) same.chance += chance
    else chances.push({ result, chance })
  })
  return chances
}

export function resultText(game: Game, roll: Roll, result: number): string {
  switch (roll.for) {
    case 'table': {
      const row = rowsOf(game, roll.table)[result]
      if (roll.table === 'angleOfAttack') return row.name
      return rowText({ ...row, effects: effectsOf(game, roll.table, row) }, roll.table)
    }
    case 'pick':
      if (roll.what === 'component') return componentOf(game, result).name
      return roll.what === 'quitter' ? nameOf(game, result) : systemNameOf(game, result)
    case 'amount':
      if (result === 0) return 'nothing'
      return effectText(
        { ...roll.effect, amount: result, dice: undefined, once: false },
        roll.source.table,
      )
    case 'asteroids':
      return result > 0 ? counted(result, 'damage', 'damage') : 'No damage'
    case 'repair':
      return result ? 'Repaired' : 'Not repaired'
    case 'heal':
      return result ? 'Healed' : 'Not healed'
  }
}

export const namesOf = (game: Game, who: readonly number[]): string =>
  listed(who.map((member) => nameOf(game, member)))

const PICKS = {
  component: 'Where the damage falls',
  quitter: 'Who quits',
  misjump: 'Where the ship comes out',
  destination: 'Destination',
}

/** What the roll is for: "Cargo, by Captain". */
export function rollTitle(game: Game, roll: Roll): string {
  switch (roll.for) {
    case 'pick':
      return PICKS[roll.what]
    case 'amount':
      return roll.source.name
    case 'asteroids':
      return 'Asteroids'
    case 'repair':
      return `Repair of ${componentOf(game, roll.component).name}, by ${namesOf(game, roll.who)}`
    case 'heal':
      return `Healing ${nameOf(game, roll.member)}`
  }
  const { table, who, member, fighter = 0 } = roll
  const by = who ? `, by ${namesOf(game, who)}` : ''
  if (table === 'crewTarget') return `A trooper’s shot at ${nameOf(game, member!)}`
  if (table === 'trooperTarget') return `Shot at the troopers${by}`
  if (table === 'angleOfAttack') return `Fighter ${fighter + 1}’s angle of attack`
  if (table === 'shipTarget') return `Fighter ${fighter + 1}’s shot at the ship`
  if (table === 'fighterTarget') return `Shot at fighter ${fighter + 1}${by}`
  const title = TABLES[table].title.replace(/(Entanglement|encounter)s$/, '$1')
  return member === undefined ? `${title}${by}` : `${title}, to ${nameOf(game, member)}`
}
