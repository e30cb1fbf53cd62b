// What each table is for, what its rows may do, and the odds of each row.
import * as z from 'zod'
import { fields, listOfAtMost, name, whole } from '../../../format/fields'
import {
  EFFECT_KINDS,
  HEIGHTS,
  keyed,
  MOST,
  PARTS,
  RANGES,
  SIDE_TABLES,
  SIDES,
  SYSTEM_TYPES,
  type EffectKind,
} from './terms'

/** `EFFECTS` says which fields each kind reads. */
const effect = fields({
  kind: z.enum(EFFECT_KINDS),
  /** 1 if left out. With `dice`, it multiplies their total. */
  amount: whole(RANGES.amount).optional(),
  dice: whole(RANGES.dice).optional(),
  cost: whole(RANGES.credits).optional(),
  wanted: whole(RANGES.count).optional(),
  part: z.enum(PARTS).optional(),
  table: z.enum(SIDE_TABLES).optional(),
  height: z.enum(HEIGHTS).optional(),
  side: z.enum(SIDES).optional(),
  /** Only the first time that a character gets this row. */
  once: z.boolean().optional(),
})

/** Without `from` or `to`, it is open at that end. */
const row = fields({
  from: whole(RANGES.total).optional(),
  to: whole(RANGES.total).optional(),
  name,
  effects: listOfAtMost(effect, MOST.effects, 'effects').optional(),
})

export const tableSchema = fields({
  /** For each type of the system where it is rolled. */
  modifiers: fields(keyed(SYSTEM_TYPES, () => whole(RANGES.modifier).optional())).optional(),
  rows: listOfAtMost(row, MOST.rows, 'rows'),
})

export type Effect = z.infer<typeof effect>
export type Row = z.infer<typeof row>
export type Table = z.infer<typeof tableSchema>

interface TableInfo {
  title: string
  group: string
  dice: 1 | 2
  /** What is added to the dice, besides the table's own modifiers. */
  adds: string
  effects: readonly EffectKind[]
  /** Where the standard figures come from. */
  source: 'published' | 'partly published' | 'ours'
}

const ANYWHERE = [
  'credits',
  'wanted',
  'heat',
  'search',
  'contact',
  'luck',
  'points',
  'notoriety',
  'wound',
  'kill',
  'quit',
  'damage',
  'repair',
  'delay',
] as const
// No table may lead back to itself, so only encounters roll again and no penalty is a debt.
const MEETINGS = [
  ...ANYWHERE,
  'debt',
  'bribe',
  'buy-luck',
  'buy-pardon',
  'partner',
  'roll',
] as const
const LANDED = ['troopers', 'grounded'] as const
const FLYING = ['troopers', 'fighters', 'asteroids'] as const

function grouped(group: string, source: TableInfo['source'] = 'ours') {
  return (title: string, adds: string, ...effects: EffectKind[]): TableInfo => ({
    title,
    group,
    dice: 2,
    adds,
    effects,
    source,
  })
}
const published = (table: TableInfo): TableInfo => ({ ...table, source: 'published' })

const trade = grouped('Trade')
const entanglement = (title: string, adds: string, risks: readonly EffectKind[]) =>
  grouped('Entanglements')(title, adds, ...ANYWHERE, 'debt', ...risks)
const encounter = (title: string, ...risks: EffectKind[]) =>
  grouped('Encounters', 'partly published')(title, '', ...MEETINGS, ...risks)
const contest = (title: string, skill: string) =>
  grouped('Encounters')(title, `+ the captain’s ${skill}`, ...ANYWHERE, 'debt', 'troopers')
const combat = grouped('Combat')
const run = (title: string) =>
  grouped('Black-hole runs', 'partly published')(
    title,
    '+ Piloting + Engines',
    ...ANYWHERE,
    ...FLYING,
  )
const unpaid = (title: string) => grouped('Non-payment')(title, '', ...ANYWHERE, ...LANDED)

const SUSPICION = '+ Wanted here + Carbon Scoring − the whole crew’s Cunning'

export const TABLES = {
  cargo: published(trade('Cargo', '+ Charisma', 'job', 'goods')),
  contraband: published(trade('Contraband', '+ Charisma + notoriety', 'job', 'goods')),
  passage: trade('Passage', '+ Charisma', 'job'),
  portEntanglement: entanglement('Spaceport Entanglements', SUSPICION, LANDED),
  spaceEntanglement: entanglement('Space Entanglements', `${SUSPICION} − Engines`, FLYING),
  portEncounter: encounter('Spaceport encounters', ...LANDED),
  wildernessEncounter: encounter('Wilderness encounters', ...LANDED),
  spaceEncounter: encounter('Space encounters', ...FLYING, 'misjump'),
  duel: published(contest('Duel', 'Blaster')),
  cards: contest('Card game', 'Cunning'),
  trooperTarget: combat('Shooting at a trooper', '+ Blaster', 'kill'),
  crewTarget: combat('Shooting at the crew', '− the target’s Blaster', 'stun', 'wound', 'kill'),
  angleOfAttack: { ...combat('Angle of attack', '', 'angle'), dice: 1 },
  fighterTarget: combat('Firing at a fighter', '+ Gunnery + Guns, + 2 if Prepared', 'kill'),
  shipTarget: combat(
    'Firing at the ship',
    '− Piloting − Shields, + damage to that side’s shield',
    'damage',
  ),
  safeRun: run('Safe run'),
  intenseRun: run('Intense run'),
  foolhardyRun: run('Foolhardy run'),
  unpaidWages: published(unpaid('Unpaid wages')),
  unpaidDocking: unpaid('Unpaid docking'),
  unpaidFine: unpaid('Unpaid fine'),
  unpaidDebt: unpaid('Unpaid debt'),
} satisfies Record<string, TableInfo>

export type TableId = keyof typeof TABLES
export const TABLE_IDS = Object.keys(TABLES) as TableId[]

export const lowOf = ({ from = -Infinity }: Row): number => from
export const highOf = ({ to = Infinity }: Row): number => to
const holds = (row: Row, total: number): boolean => lowOf(row) <= total && total <= highOf(row)

/** The first row that holds `total`, or else the nearest. It is -1 only with no rows. */
export function rowAt(rows: readonly Row[], total: number): number {
  let [nearest, least] = [-1, Infinity]
  for (let index = 0; index < rows.length; index++) {
    const off = Math.max(lowOf(rows[index]) - total, total - highOf(rows[index]))
    if (off <= 0) return index
    if (off < least) [nearest, least] = [index, off]
  }
  return nearest
}

function chancesOf(dice: number): readonly number[] {
  if (dice === 0) return [1]
  const chances = new Array<number>(6 * dice + 1).fill(0)
  chancesOf(dice - 1).forEach((chance, total) => {
    for (let face = 1; face <= 6; face++) chances[total + face] += chance / 6
  })
  return chances
}

/** The chance of each total, by the number of dice and then the total. */
export const DICE_CHANCES = Array.from({ length: RANGES.dice.max + 1 }, (_, it) => chancesOf(it))

/** What an effect's amount, or a load's pay, comes to on average. */
export const meanOf = (amount = 1, dice?: number): number => amount * (dice ? 3.5 * dice : 1)

/** How many dice, read as digits, it takes to number so many things. */
export function diceToPick(count: number): number {
  let dice = 1
  while (6 ** dice < count) dice++
  return dice
}

/** That two dice show `needs` or more. */
export function chanceOf(needs: number): number {
  if (needs <= 2) return 1
  return DICE_CHANCES[2].reduce((sum, chance, total) => (total >= needs ? sum + chance : sum), 0)
}

/** A total beyond either end of the table counts as that end. One in a gap counts for no row. */
export function rowChances(rows: readonly Row[], dice: number, modifier = 0): number[] {
  const chances = rows.map(() => 0)
  const { from, to } = extentOf(rows, dice)
  DICE_CHANCES[dice].forEach((chance, rolled) => {
    const total = Math.max(from, Math.min(to, rolled + modifier))
    const index = rows.findIndex((row) => holds(row, total))
    if (index >= 0) chances[index] += chance
  })
  return chances
}

interface Span {
  from: number
  to: number
}

/** From the least to the most that the bare dice show or that a row names. */
function extentOf(rows: readonly Row[], dice: number): Span {
  const extent = { from: dice, to: 6 * dice }
  for (const { from = dice, to = dice } of rows) {
    extent.from = Math.min(extent.from, from, to)
    extent.to = Math.max(extent.to, from, to)
  }
  return extent
}

/** The totals that no row holds, among those that the bare dice show or that lie between rows. */
export function gapsIn(rows: readonly Row[], dice: number): Span[] {
  const { from, to } = extentOf(rows, dice)
  const gaps: Span[] = []
  for (let total = from; total <= to; total++) {
    if (rows.some((row) => holds(row, total))) continue
    const last = gaps.at(-1)
    if (last?.to === total - 1) last.to = total
    else gaps.push({ from: total, to: total })
  }
  return gaps
}
