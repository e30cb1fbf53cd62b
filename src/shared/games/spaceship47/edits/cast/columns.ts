// The stats that the cast table has for each type of thing, as they are shown and as they are typed.
import { RANGES, type Range } from '../../../../base/limits'
import { capitalised, listed } from '../../../../base/text'
import { listIn, listText, type Cell } from '../../../../format/csv'
import { EditError, unlessEmpty } from '../../../../format/edits'
import { plain } from '../../../../format/spelling'
import { typedNumber } from '../../../../format/typed-number'
import { abilitiesOf, defenceAgainst } from '../../model/defaults'
import {
  ABILITIES,
  ATTRIBUTES,
  BLASTS,
  DEFENCES,
  type Ability,
  type Attack,
  type EnemyType,
  type Hero,
  type Weapon,
} from '../../model/schema'
import { aimTraitsOf, ATTACK_KINDS, WEAPON_KINDS } from '../../model/weapon-kinds'
import { ABILITY_NAMES } from '../../model/words'

export interface Named {
  name: string
}

export interface Column<Entry = Named> {
  heading: string
  field: string
  isRequired?: boolean
  /** The level's list in which its names are looked up. */
  names?: 'weapons' | 'powers' | 'statuses'
  show(entry: Entry): Cell | undefined
  /** The field's value, or undefined to leave it out. @throws EditError */
  read(text: string): unknown
}

type Stat = Pick<Column, 'read' | 'names' | 'isRequired'> & { show?(value: never): Cell }

const optional = (stat: Stat): Stat => ({
  ...stat,
  isRequired: false,
  read: (text) => (text === '' ? undefined : stat.read(text)),
})

/** How a spreadsheet's scientific format shows a number. */
const EXPONENT = /^\d+([.,]\d+)?e[+-]?\d+$/i

const number = (range: Range): Stat => ({
  isRequired: true,
  read: (text) =>
    typedNumber(EXPONENT.test(text) ? String(Number(text.replace(',', '.'))) : text, range),
})

const wordFor = (value: string) => capitalised(value.replaceAll('-', ' '))

const choice = (values: readonly string[]): Stat => ({
  isRequired: true,
  show: wordFor,
  read(text) {
    const found = values.find((value) => plain(wordFor(value)) === plain(wordFor(text)))
    if (!found) throw new EditError(`Use ${listed(values.map(wordFor), 'or')}.`)
    return found
  },
})

const FLAG: Stat = {
  show: (isSet: boolean) => (isSet ? 'Yes' : ''),
  read(text) {
    if (/^(yes|y|true|1|x)$/i.test(text)) return true
    if (/^(no|n|false|0|)$/i.test(text)) return undefined
    throw new EditError('Use Yes or No.')
  },
}

const TEXT = optional({ read: (text) => text })
const [DICE, AMOUNT] = [number(RANGES.dice), number(RANGES.amount)]
const namesIn = (names: Column['names']): Stat => ({
  names,
  show: listText,
  read: (text) => unlessEmpty(listIn(text)),
})

const ABILITY_LIST: Stat = {
  show: (abilities: Ability[]) => listText(abilities.map((it) => ABILITY_NAMES[it]).sort()),
  read: (text) => listIn(text).map(choice(ABILITIES).read),
}

/** `valueOf` is for a field whose absence stands for a value. */
function column<Entry>(
  heading: string,
  field: keyof Entry & string,
  stat: Stat,
  valueOf: (entry: Entry) => unknown = (entry) => entry[field],
): Column<Entry> {
  function show(entry: Entry) {
    const value = valueOf(entry) as Cell | undefined
    return value === undefined ? undefined : (stat.show?.(value as never) ?? value)
  }
  return { ...stat, heading, field, show }
}

const HERO: Column<Hero>[] = [
  column('Health', 'health', AMOUNT),
  column('Physique', 'physique', DICE),
  column('Vision', 'vision', DICE),
  column('Intelligence', 'intelligence', DICE),
  column('Species', 'species', TEXT),
  column('Profession', 'profession', TEXT),
  // After those two, which imply some.
  column('Abilities', 'abilities', ABILITY_LIST, abilitiesOf),
  column('Weapons', 'weapons', namesIn('weapons')),
  column('Powers', 'powers', namesIn('powers')),
  column('Statuses', 'statuses', namesIn('statuses')),
]

const WEAPON: Column<Weapon>[] = [
  column('Damage', 'damage', AMOUNT),
  column('Critical', 'critical', optional(AMOUNT)),
  column('Uses', 'uses', optional(AMOUNT)),
  column('Kind', 'kind', choice(WEAPON_KINDS)),
  column('Rolls', 'attribute', choice(ATTRIBUTES)),
  column<Weapon>('Against', 'against', optional(choice(DEFENCES)), (it) =>
    aimTraitsOf(it.kind).fields.includes('against') ? defenceAgainst(it) : it.against,
  ),
  column('Damage type', 'damageType', TEXT),
  column('Blast', 'blast', optional(choice(BLASTS))),
]

const ENEMY_TYPE: Column<EnemyType>[] = [
  column('Health', 'health', AMOUNT),
  column('Fortitude', 'fortitude', DICE),
  column('Reflex', 'reflex', DICE),
  column('Will', 'will', DICE),
  column('Extra per Hero', 'healthPerHero', optional(number(RANGES.rate))),
  column('Agile', 'agile', FLAG),
  column('Statuses', 'statuses', namesIn('statuses')),
  column('Note', 'note', TEXT),
]

const ATTACK: Column<Attack>[] = [
  column('Damage', 'damage', AMOUNT),
  column('Strength', 'strength', DICE),
  column('Kind', 'kind', choice(ATTACK_KINDS)),
  column('Against', 'against', choice(ATTRIBUTES)),
  column('Damage type', 'damageType', TEXT),
]

export type CastList = 'heroes' | 'allies' | 'weapons' | 'enemyTypes' | 'attacks'

/** The first word is the one written. The others are understood. */
export const TYPES: Record<CastList, { words: string[]; columns: Column[] }> = {
  heroes: { words: ['Hero', 'Heroes'], columns: HERO },
  allies: { words: ['Ally', 'Allies'], columns: HERO },
  weapons: { words: ['Weapon', 'Weapons'], columns: WEAPON },
  enemyTypes: { words: ['Enemy type', 'Enemy types', 'Enemy', 'Enemies'], columns: ENEMY_TYPE },
  attacks: { words: ['Attack', 'Attacks'], columns: ATTACK },
}

export const CAST_LISTS = Object.keys(TYPES) as CastList[]

export const typeName = (list: CastList): string => TYPES[list].words[0]

/** The columns that say which thing a row is. */
export const KEYS = {
  type: 'Type',
  name: 'Name',
  owner: 'Used by',
  levels: 'Levels',
  savedAs: 'Saved as',
}

export const cellOf = (column: Column, entry: Named): Cell => column.show(entry) ?? ''
