import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { s47 } from '../../support/command'
import { twoRooms } from '../../support/universal-vtt'

const files = { 'Crypt.UVTT': twoRooms() }

it('writes a level at the size asked for, which can be exported as it is', () => {
  const { exit, out, folder } = s47('import Crypt.UVTT --out crypt.s47.json --square 30', files)
  expect([exit, out]).toEqual([
    0,
    'Wrote a level with a picture, 3 wall segments, 1 door and 1 window to crypt.s47.json.\n',
  ])
  const level = JSON.parse(readFileSync(join(folder, 'crypt.s47.json'), 'utf8'))
  expect(level).toMatchObject({ format: 1, title: 'Crypt', map: { background: { width: 300 } } })
  const exported = s47('export crypt.json --out crypt.svg --map-only', { 'crypt.json': level })
  expect(readFileSync(join(exported.folder, 'crypt.svg'), 'utf8')).toContain('<image')
})

it.each([
  ['--out a.json --square 0', 'from 1 to 1,000'],
  ['--out Crypt.UVTT', 'The level is made from this file.'],
])('refuses %s', (options, reason) => {
  const { exit, err, folder } = s47(`import Crypt.UVTT ${options}`, files)
  expect([exit, existsSync(join(folder, 'a.json'))]).toEqual([2, false])
  expect(err).toContain(reason)
})
