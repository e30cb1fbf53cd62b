import { expect, test } from 'vitest'
import { version } from '../../package.json'
import { s47 } from '../support/command'

test('--help lists the commands', () => {
  const { exit, out } = s47('--help')
  expect(exit).toBe(0)
  for (const command of ['check', 'format', 'odds', 'replay', 'simulate', 'tune'])
    expect(out).toContain(command)
})

test('--version gives the package’s', () => {
  expect(s47('--version')).toMatchObject({ exit: 0, out: `${version}\n` })
})

test.each([
  ['', 'Usage: s47'],
  ['chekc', 'Did you mean check?'],
  ['check', 'missing required argument'],
  ['odds 1 1 --loaded', 'unknown option'],
])('bad usage exits 2: s47 %s', (line, message) => {
  expect(s47(line)).toMatchObject({ exit: 2, out: '', err: expect.stringContaining(message) })
})
