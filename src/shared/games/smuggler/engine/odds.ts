// What a roll can come to. A result is a number: a row, a success (1), hits, an amount, or what is picked.
import { counted, listed } from '../../../base/text'
import type { Effect, Row } from '../model/schema'
import { diceChances, diceToPick, rowAt, TABLES } from '../model/tables'
import type { TableId } from '../model/terms'
import { effectText, rowText } from '../model/words'
import { componentOf, nameOf, systemNameOf, type Game, type Roll } from './game'
import { modifierOf } from './modifiers'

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
    default:
      return total >= needsOf(game, roll)! ? 1 : 0
  }
}

export interface Chance {
  result: number
  chance: number
}

/** Exact, before any Luck, from the lowest total up. */
export function chancesOf(game: Game, roll: Roll): Chance[] {
  if (roll.for === 'pick')
    return roll.among.map((result) => ({ result, chance: 1 / roll.among.length }))
  const modifier = modifierOf(game, roll)
  const chances: Chance[] = []
  diceChances(diceOf(roll)).forEach((chance, total) => {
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
      return result === 0
        ? 'nothing'
        : effectText(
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
