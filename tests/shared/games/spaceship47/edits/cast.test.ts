import { LIMITS } from '@shared/base/limits'
import { csvText, rowsIn } from '@shared/format/csv'
import { setField } from '@shared/format/edits'
import { SPACESHIP_47_CAST as CAST } from '@shared/games/spaceship47/edits/cast/file'
import { removeEntry, rename } from '@shared/games/spaceship47/edits/names'
import { renamesFor, withRenames } from '@shared/games/spaceship47/edits/renames'
import type { Level } from '@shared/games/spaceship47/model/schema'
import { describe, expect, test } from 'vitest'
import { bytesOf, levelOf, SHOT } from '../../../../support/level'

const guard = { section: 'B', attacks: [SHOT], tactics: [{ attack: 'Shot' }] }
const ONE = levelOf({ title: 'One', enemies: { Guard: guard } })
const TWO = levelOf({
  title: 'Two, too',
  weapons: { Rifle: { damage: 2 } },
  allies: { Doc: { section: 'A' } },
})

const sourcesOf = (levels: Level[]) => levels.map((level, at) => ({ level, path: `${at}.json` }))
const csvOf = (...levels: Level[]) => CAST.toCsv(sourcesOf(levels))
const load = (csv: string | Uint8Array, levels = [ONE]) =>
  CAST.fromCsv(sourcesOf(levels), typeof csv === 'string' ? bytesOf(csv) : csv, 'cast.csv')
const changesOf = (csv: string | Uint8Array, levels = [ONE]) =>
  load(csv, levels).levels.map((after, at) => CAST.changes(levels[at], after).map((it) => it.text))

type Row = Record<string, string>

function rowsOf(...levels: Level[]): Row[] {
  const [headings, ...rows] = rowsIn(csvOf(...levels).slice(1), ',')
  return rows.map((row) => Object.fromEntries(headings.map((it, at) => [it, row[at]])))
}
const csvFrom = (rows: Row[]) => csvText([Object.keys(rows[0]), ...rows.map(Object.values)])
const edited = (levels: Level[], edits: Record<string, Row>) =>
  csvFrom(rowsOf(...levels).map((row) => ({ ...row, ...edits[row.Name] })))

describe('the table', () => {
  test('has a row for each version of a thing, which names its levels', () => {
    const rows = rowsOf(ONE, TWO)
    expect(rows.filter(({ Name }) => Name === 'Rifle')).toMatchObject([
      { Type: 'Weapon', Levels: 'One', Damage: '1', Against: 'Reflex', Health: '' },
      { Levels: '"Two, too"', Damage: '2' },
    ])
    expect(rows[0]).toMatchObject({ Name: 'Ines', Levels: 'All levels', Health: '10' })
    expect(rows.at(-1)).toMatchObject({ Type: 'Attack', 'Used by': 'Guard type', Strength: '8' })
  })

  test('changes nothing by a round trip, even of levels that differ or share a title', () => {
    const broken = levelOf({
      title: 'One',
      heroes: { Ines: { species: 'Chimpanzee', weapons: ['Lost'] } },
    })
    const levels = [ONE, TWO, broken]
    const { levels: after, notes } = load(csvOf(...levels), levels)
    expect(after.map((level, at) => level === levels[at])).toEqual([true, true, true])
    expect(notes).toEqual([])
  })

  test.each(['=1+1', '007', '1-2', 'TRUE', "'x", 'a, "b"; c'])('gives back the name %s', (name) => {
    const level = rename(rename(ONE, ['weapons', 0], name), ['heroes', 0], name)
    expect(rowsOf(level)[0].Name).toBe(name.includes(',') ? name : `'${name}`)
    expect(load(csvOf(level), [level]).levels[0]).toBe(level)
    const { Name } = rowsOf(level)[0]
    expect(load(edited([ONE], { Rifle: { Name }, Ines: { Name } })).levels).toEqual([level])
  })
})

describe('a file as people save it', () => {
  const clean = 'Type,Name,Health,Kind,Weapons\nHero,Ines,7,,"Rifle, Bomb"\nWeapon,Blade,,Beam,\n'
  const between = (separator: string) => clean.replace(/,(?! )/g, separator)
  test.each<[string, string | Uint8Array]>([
    ['clean', clean],
    ['semicolons and a decimal comma', between(';').replace('7', '7,0')],
    ['tabs in UTF-16', Buffer.from(`\uFEFF${between('\t')}`, 'utf16le')],
    ['a sep= line', `\uFEFFsep=;\r\n${between(';')}`],
    ['spaces', between(' , ')],
    ['capitals', clean.toUpperCase()],
    ['a title and empty rows', `Our "cast", v2; draft\n\n${clean.replace('\nW', '\r\n,,,\n \nW')}`],
    [
      'other columns',
      'kind,Mine,weapons,health,name\n,x,Rifle; Bomb,7.00E+00,Ines\nbeam,y,,,Blade',
    ],
  ])('%s', (_, csv) => {
    expect(changesOf(csv)).toEqual([
      [
        'Ines, Health: from 10 to 7',
        'Ines, Weapons: from Rifle, Blade, Lance, Bomb to Rifle, Bomb',
        'Blade, Kind: from Melee to Beam',
      ],
    ])
  })

  test.each([
    [
      'Title\n\nName,Health\nInes,lots',
      'Row 4 (“Ines”), column Health: “lots” will not do. Use a whole number from 1 to 999.',
    ],
    ['Name,Health\nInes,2.5', 'column Health: “2.5” will not do'],
    ['Name,Health\nInes,', 'column Health: It needs a value.'],
    ['Name,Reflex\nInes,2', 'column Reflex: Leave it empty in a row of type Hero.'],
    ['Name,Kind\nRifle,laser', 'Use Ranged, Melee, Beam or Grenade.'],
    ['Name,Weapons\nInes,Spoon', 'column Weapons: There is no weapon called “Spoon”.'],
    ['Type,Name\nTotal,x', 'column Type: “Total” will not do.'],
    ['Type,Name,Damage,Saved as\nWeapon,Axe,2,', 'column Kind: It needs a value.'],
    ['Name,Saved as\nblade,Rifle', 'column Name: “blade” is already taken in “One”.'],
    ['Name,Saved as\nGuard,Ines', 'column Name: “Guard” is already taken'],
    ['Name,Saved as\nA,Ines\nB,Ines', 'Row 2 gives “Ines” another name.'],
    ['Name,Health\nInes,2\nInes,3', 'Row 3 (“Ines”), column Health: Row 2 says otherwise'],
    ['Name,Health\nInes,7,5', 'Row 2 (“Ines”) has more cells than there are headings.'],
    ['Name,Health,health\nInes,7,5', 'two columns headed Health'],
    ['Name,Health\n', 'no rows'],
    ['{ "format": 1 }', 'cast.csv: This is not a cast table'],
    [`Name,Health\n${'a,1\n'.repeat(LIMITS.castRows)}`, 'at most 5,000 rows'],
    [' '.repeat(LIMITS.castBytes + 1), 'at most 2 MB'],
  ])('refusal %#', (csv, message) => {
    expect(() => load(csv)).toThrow(message)
  })

  test('a column that is not understood is named', () => {
    expect(load('Type,Name,Helth\nHero,Ines,3').notes).toEqual([expect.stringContaining('“Helth”')])
  })
})

describe('in a campaign', () => {
  const both = [ONE, TWO]
  const renamed = both.map((level) => rename(level, ['weapons', 0], 'Laser'))

  test('a rename in one row follows in every level', () => {
    const rows = rowsOf(...both)
    rows.find(({ Name }) => Name === 'Rifle').Name = 'Laser'
    expect(load(csvFrom(rows), both).levels).toEqual(renamed)
    expect(changesOf(csvFrom(rows), both)[1]).toEqual(['Rifle: renamed Laser'])
  })

  test('so does one made by Find and Replace, and loading it again changes nothing', () => {
    const csv = csvOf(...both).replaceAll('Rifle', 'Laser')
    expect(load(csv, both).levels).toEqual(renamed)
    expect(changesOf(csv, renamed)).toEqual([[], []])
  })

  test('a file with renames can be loaded twice, though other rows have the old names', () => {
    const csv = edited(both, { Rifle: { Name: 'Laser' }, 'Guard type': { Name: 'Sentry' } })
    expect(changesOf(csv, load(csv, both).levels)).toEqual([[], []])
  })

  test('names may swap, and an enemy type and its attack be renamed together', () => {
    const edits = {
      Rifle: { Name: 'Blade' },
      Blade: { Name: 'Rifle' },
      'Guard type': { Name: 'Sentry' },
      Shot: { Name: 'Zap', Damage: '4' },
    }
    const [one] = load(edited(both, edits), both).levels
    expect(one.heroes[0].weapons).toEqual(['Blade', 'Rifle', 'Lance', 'Bomb'])
    expect(one.weapons[0]).toMatchObject({ name: 'Blade', kind: 'ranged' })
    expect(one.enemies[0].type).toBe('Sentry')
    expect(one.enemyTypes[0]).toMatchObject({
      attacks: [{ name: 'Zap', damage: 4 }],
      tactics: [{ attack: 'Zap' }],
    })
  })

  test('a row that names a level comes before one for all, and an unknown level is refused', () => {
    const csv = 'Name,Levels,Health\nInes,All levels,4\nInes,one,5'
    expect(load(csv, both).levels.map(({ heroes }) => heroes[0].health)).toEqual([5, 4])
    expect(() => load(csv.replace('one', 'Six'), both)).toThrow('no level called “Six”')
  })

  test('a copied row makes a copy, and a new row a new thing that a Hero can carry', () => {
    const rows = rowsOf(...both)
    const row = (name: string) => rows.find(({ Name }) => Name === name)
    row('Ines').Weapons = 'axe'
    rows.push({ ...row('Guard type'), Name: 'Chief', Health: '20' })
    rows.push({ ...row('Blade'), Name: 'Axe', 'Saved as': '' })
    const [one, two] = load(csvFrom(rows), both).levels
    expect(one.enemyTypes).toEqual([
      ONE.enemyTypes[0],
      { ...ONE.enemyTypes[0], name: 'Chief', health: 20 },
    ])
    expect(two.weapons.at(-1)).toEqual({ ...TWO.weapons[1], name: 'Axe' })
    expect([two.heroes[0].weapons, two.enemyTypes]).toEqual([['Axe'], []])
  })

  test('a Hero brings a weapon from the level that has it', () => {
    const { levels } = load('Name,Weapons\nInes,Laser', [renamed[0], TWO])
    expect(levels[1].weapons.at(-1)).toEqual(renamed[0].weapons[0])
  })

  test('a level by itself takes only its own rows', () => {
    expect(load(csvOf(...both), [TWO])).toEqual({
      levels: [TWO],
      notes: ['Left out, as meant for other levels: 3 rows.'],
    })
  })
})

describe('renames to apply to another level', () => {
  const pairs = (history: Level[]) => renamesFor(history, TWO).map(({ from, to }) => [from, to])

  test('are followed through the edits, and none is seen in a deletion', () => {
    const steps = [ONE, rename(ONE, ['heroes', 0], 'Ann')]
    steps.push(setField(steps[1], ['heroes', 0, 'health'], 1))
    steps.push(rename(steps[2], ['heroes', 0], 'Bea'))
    steps.push(removeEntry(steps[3], ['weapons', 0]).level)
    expect(pairs(steps)).toEqual([['Ines', 'Bea']])
  })

  test('are told from the Heroes’ hands, once the edits are forgotten', () => {
    const source = rename(ONE, ['weapons', 0], 'Laser')
    expect(withRenames(TWO, renamesFor([source], TWO))).toEqual(
      rename(TWO, ['weapons', 0], 'Laser'),
    )
  })
})
