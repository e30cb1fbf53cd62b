import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { s47 } from '../../support/command'
import { levelOf } from '../../support/level'

const files = {
  'v.json': { format: 1, title: 'Voyage', levels: ['a.json', 'b.json', 'a.json'] },
  'a.json': levelOf({ title: 'A' }),
  'b.json': levelOf({ title: 'B', heroes: { Ines: { health: 3 } } }),
}
const textIn = (run: { folder: string }, file: string) =>
  readFileSync(join(run.folder, file), 'utf8')

test('a campaign’s table is written, edited and applied to each level', () => {
  const csv = textIn(s47('cast v.json --out x.csv', files), 'x.csv')
  const run = s47('cast v.json --from x.csv', {
    ...files,
    'x.csv': csv.replace('Weapon,Rifle', 'Weapon,Laser').replace('B,3,', 'B,4,'),
  })
  expect(run).toMatchObject({ exit: 0, err: '', out: expect.stringContaining('Changed 2 levels.') })
  expect(['a.json', 'b.json'].map((it) => JSON.parse(textIn(run, it)).heroes[0])).toMatchObject(
    [10, 4].map((health) => ({ health, weapons: ['Laser', 'Blade', 'Lance', 'Bomb'] })),
  )
})

test.each([
  ['a bad cell', 'x', '', 2, 'x.csv: Row 3 (“Ines”), column Health'],
  ['--dry-run', '6', '--dry-run', 0, 'Ines, Health: from 3 to 6\nWould change 2 levels.'],
])('%s changes no level', (_, health, flag, exit, message) => {
  const csv = `Name,Levels,Health\nInes,A,5\nInes,B,${health}`
  const run = s47(`cast v.json --from x.csv ${flag}`, { ...files, 'x.csv': csv })
  expect([run.exit, run.out + run.err]).toEqual([exit, expect.stringContaining(message)])
  expect(JSON.parse(textIn(run, 'a.json'))).toEqual(files['a.json'])
})

test('another game’s level is refused', () => {
  const station = readFileSync('scenarios/escape/hollow-moon.s47.json', 'utf8')
  expect(s47('cast e.json', { 'e.json': station })).toMatchObject({
    exit: 2,
    err: expect.stringContaining('e.json: Only Spaceship 47 levels have a cast table'),
  })
})
