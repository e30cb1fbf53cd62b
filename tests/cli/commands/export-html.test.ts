import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { s47 } from '../../support/command'
import { levelOf } from '../../support/level'

const LEVEL = levelOf({ map: 'A-B' })

it('writes one small page, with none of the designer’s tools in it', () => {
  const { exit, out, folder } = s47('export a.json --out a.HTML --look blueprint', {
    'a.json': LEVEL,
  })
  expect([exit, out]).toEqual([0, 'Wrote 1 level to a.HTML, to play in a web browser.\n'])
  const page = readFileSync(join(folder, 'a.HTML'), 'utf8')
  expect(page.length).toBeLessThan(2_200_000)
  expect(page).toMatch(/content="default-src 'none'; script-src 'sha256-[^']+'; style-src 'sha256-/)
  expect(page).toContain('Open Font License')
  expect(page).toContain('"look":"blueprint"')
  expect(
    page.match(/new Worker|WebAssembly|What if…|The bot suggests|Export PDF/)?.[0],
  ).toBeUndefined()
})

it.each([
  [
    'a level that cannot be played',
    'a.json --out a.html',
    { ...LEVEL, heroes: [] },
    1,
    /cannot be played yet\. .*Hero/,
  ],
  [
    'an empty campaign',
    'a.json --out a.html',
    { format: 1, title: '', levels: [] },
    1,
    /no levels to play/,
  ],
  ['an unknown look', 'a.json --out a.html --look plan', LEVEL, 2, /deck, blueprint, diagram/],
  ['an option for paper', 'a.json --out a.html --paper a3', LEVEL, 2, /--paper is for printing/],
])('refuses %s, and writes nothing', (_, line, content, code, reason) => {
  const { exit, err, folder } = s47(`export ${line}`, { 'a.json': content })
  expect(err).toMatch(reason)
  expect([exit, readdirSync(folder)]).toEqual([code, ['a.json']])
})

it('never writes over the level', () => {
  expect(s47('export a.html --out a.html', { 'a.html': LEVEL }).err).toContain(
    'made from this file',
  )
})
