// What makes each kind of effect what it is. Its rule is in engine/effects.ts, and its worth in engine/luck.ts.
import { counted, formatCount } from '../../../base/text'
import { TABLES, type Effect, type Row, type TableId } from './tables'
import { PART_TEXTS, type EffectKind } from './terms'
import { amountText, HEIGHT_NAMES, signed } from './words'

export type EffectField = Exclude<keyof Effect, 'kind' | 'once'>

type Text = (effect: Effect, table?: TableId) => string

interface EffectTraits {
  title: string
  /** Those that it reads, each with its label. Any effect may also be `once`. */
  fields: Partial<Record<EffectField, string>>
  text: Text
  /** Whether its amount may be below zero. */
  signed?: true
  /** Whether its amount is in credits, and so may be large. */
  inCredits?: true
  /** What a new one starts with. */
  usual?: Partial<Effect>
}

const plain = (title: string, text: string) => ({ title, fields: {}, text: () => text })

/** In `text`, # stands for so many `unit`s. */
const counting = (title: string, label: string, text: string, unit: string): EffectTraits => ({
  title,
  fields: { amount: label, dice: 'Times dice' },
  text: (effect) => text.replace('#', amountText(effect, unit)),
})

const modifying = (title: string, rolls: string): EffectTraits => ({
  title,
  fields: { amount: 'Modifier', dice: 'Times dice' },
  text: ({ amount = 1, dice }) => `${signed(amount)}${dice ? ` × ${dice}d6` : ''} on ${rolls}`,
})

const selling = (title: string, what: string, each: string): EffectTraits => ({
  title,
  fields: { cost: `Costs ${each}` },
  text: ({ cost = 0 }) => `${what} at ${formatCount(cost)} ${each}`,
  usual: { cost: 500 },
})

const risk = ({ wanted = 0 }: Effect) => (wanted > 0 ? `, Wanted ${wanted}` : '')

export const EFFECTS: Record<EffectKind, EffectTraits> = {
  job: {
    title: 'A load to deliver',
    fields: { amount: 'Pays a system', wanted: 'Wanted' },
    text: (it) => `pays ${formatCount(it.amount ?? 1)} a system${risk(it)}`,
    inCredits: true,
    usual: { amount: 500 },
  },
  goods: {
    title: 'Goods to sell anywhere',
    fields: { cost: 'Costs', amount: 'Sells for', dice: 'Times dice', wanted: 'Wanted' },
    text: (it) =>
      `costs ${formatCount(it.cost ?? 0)}, sells anywhere for ${amountText(it, 'credit')}${risk(it)}`,
    inCredits: true,
    usual: { cost: 200, amount: 100, dice: 2 },
  },
  credits: { ...counting('Gain credits', 'Credits', 'gain #', 'credit'), inCredits: true },
  debt: { ...counting('Owe credits', 'Credits', 'owe #', 'credit'), inCredits: true },
  bribe: {
    title: 'Bribe',
    fields: { cost: 'Costs', amount: 'Entanglement if unpaid' },
    text: ({ cost = 0, amount = 1 }) =>
      `pay ${formatCount(cost)}, and as much again for each Wanted here, or ${signed(amount)} on today’s Entanglement roll`,
    usual: { cost: 100, amount: 3 },
  },
  wanted: {
    title: 'Wanted here',
    fields: { amount: 'Counters', dice: 'Times dice' },
    text: (it) =>
      `${(it.amount ?? 1) < 0 ? 'clear' : 'add'} ${amountText(it, 'Wanted counter')} here`,
    signed: true,
  },
  heat: { ...modifying('Today’s Entanglement roll', 'today’s Entanglement roll'), signed: true },
  search: plain('Search for contraband', 'contraband outside a Secret Hold is seized'),
  contact: { ...modifying('Next roll for a load', 'the next roll for a load'), signed: true },
  luck: counting('Luck', 'Circles', 'gain #', 'Luck circle'),
  points: counting('Character points', 'Points', 'gain #', 'character point'),
  notoriety: modifying('Notoriety', 'all later contraband rolls'),
  'buy-luck': selling('Luck for sale', 'buy Luck', 'a circle'),
  'buy-pardon': selling('Wanted cleared for a fee', 'clear Wanted here', 'a counter'),
  stun: plain('Stun', 'misses the next turn'),
  wound: counting('Wound', 'Wounds', '#', 'wound'),
  kill: { title: 'Kill', fields: { amount: 'Troopers' }, text: killText },
  quit: {
    title: 'A crew member quits',
    fields: {},
    text: (_, table) =>
      table === 'unpaidWages' ? 'quits for the scenario' : 'a hired crew member quits',
  },
  partner: plain('A Partner joins', 'a Partner may join'),
  damage: {
    title: 'Damage',
    fields: { amount: 'Hits', dice: 'Times dice', part: 'Only to' },
    text: (it) =>
      it.part
        ? `any working ${PART_TEXTS[it.part].name} is Damaged`
        : `${amountText(it, 'damage', 'damage')} at random`,
  },
  repair: counting('Free repairs', 'Repairs', '#', 'free repair'),
  asteroids: plain('Asteroid field', 'fly through asteroids'),
  troopers: counting('Blaster fight', 'Troopers', 'fight #', 'trooper'),
  fighters: counting('Ship battle', 'Fighters', 'battle #', 'fighter'),
  angle: {
    title: 'Angle of attack',
    fields: { height: 'Height', side: 'Side' },
    text: ({ height = 'slot', side = 'fore' }) => `${HEIGHT_NAMES[height]}, ${side}`,
    usual: { height: 'slot', side: 'fore' },
  },
  grounded: counting('Grounded', 'Days', 'grounded for #', 'day'),
  delay: counting('Lose days', 'Days', 'lose #', 'day'),
  misjump: plain('Misjump', 'arrive at a neighbouring planet instead'),
  roll: {
    title: 'Roll on a table',
    fields: { table: 'Table' },
    text: ({ table = 'duel' }) => `roll on the ${TABLES[table].title} table`,
    usual: { table: 'duel' },
  },
}

function killText({ amount = 1 }: Effect, table?: TableId): string {
  if (table === 'trooperTarget') return `${counted(amount, 'trooper')} down`
  if (table === 'fighterTarget') return 'the fighter is destroyed'
  return table === 'crewTarget' || table === 'unpaidWages' ? 'killed' : 'the captain dies'
}

export const effectText = (effect: Effect, table?: TableId): string =>
  `${EFFECTS[effect.kind].text(effect, table)}${effect.once ? ' (first time only)' : ''}`

export const effectsText = ({ effects = [] }: Row, table?: TableId): string =>
  effects.map((effect) => effectText(effect, table)).join('; ')

/** "Ore: pays 200 a system". */
export function rowText(row: Row, table?: TableId): string {
  const effects = effectsText(row, table)
  return effects && effects !== row.name.toLowerCase() ? `${row.name}: ${effects}` : row.name
}
