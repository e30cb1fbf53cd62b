import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { s47 } from '../../support/command'
import { levelOf } from '../../support/level'
import { writeLevel } from '../../support/rulesets'

// It has no objective, which must not keep it from being written.
const level = levelOf({ title: 'Шлюз' })
const files = { 'bay.json': level }

test('the stable form goes to standard output', () => {
  expect(s47('format bay.json', files)).toMatchObject({ exit: 0, out: writeLevel(level), err: '' })
})

test('--out may replace the file itself, and lost comments are mentioned', () => {
  const run = s47('format bay.json --out bay.json', { 'bay.json': `// mine\n${writeLevel(level)}` })
  expect(run).toMatchObject({ exit: 0, out: '', err: expect.stringContaining('comments') })
  expect(readFileSync(join(run.folder, 'bay.json'), 'utf8')).toBe(writeLevel(level))
})

test('a file that cannot be read leaves --out as it was', () => {
  const run = s47('format bad.json --out kept.json', { 'bad.json': '{', 'kept.json': 'old' })
  expect(run.exit).toBe(2)
  expect(readFileSync(join(run.folder, 'kept.json'), 'utf8')).toBe('old')
})

test('a place that cannot be written exits 2', () => {
  expect(s47('format bay.json --out absent/bay.json', files)).toMatchObject({
    exit: 2,
    err: 'absent/bay.json: Its folder does not exist.\n',
  })
})
