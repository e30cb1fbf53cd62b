import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { expect, test } from 'vitest'
import { s47 } from '../../support/command'
import { levelOf } from '../../support/level'

const a = levelOf({ map: 'A-B', objectives: [{ kind: 'survive', rounds: 1 }] })

test('a Tabletop Simulator save finds each of its files in the folder beside it', () => {
  const { exit, out, folder } = s47('export a --out bay#1.tts.json', { a })
  expect([exit, out]).toEqual([0, expect.stringMatching(/files in bay#1-files\.\n$/)])
  const addresses = readFileSync(join(folder, 'bay#1.tts.json'), 'utf8').match(/file:\/\/\/[^"]+/g)
  const files = readdirSync(join(folder, 'bay#1-files'))
  expect(new Set(addresses.map((it) => fileURLToPath(it).split(/[/\\]/).slice(-2).join()))).toEqual(
    new Set(files.map((name) => `bay#1-files,${name}`)),
  )
})

test.each([
  ['a --out b.tts.json --base-url example.com', 'address of a folder'],
  ['a --out b.pdf --base-url https://example.com', 'only for a name that ends in .tts.json'],
  ['a --out b.tts.json --low-ink', '--low-ink is for printing'],
  ['c --out b.tts.json', 'holds one level'],
])('export %s is refused, and writes nothing', (line, why) => {
  const { exit, err, folder } = s47(`export ${line}`, {
    a,
    c: { format: 1, title: 'C', levels: [] },
  })
  expect([exit, err]).toEqual([2, expect.stringContaining(why)])
  expect(readdirSync(folder).sort()).toEqual(['a', 'c'])
})
