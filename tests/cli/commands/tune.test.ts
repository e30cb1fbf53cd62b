import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { lockpick } from '../../support/analysis'
import { s47 } from '../../support/command'
import { levelOf, type Sketch } from '../../support/level'

const run = (options: string, sketch: Sketch = lockpick(3, 4)) =>
  s47(`tune a.json ${options}`, { 'a.json': levelOf(sketch) })
const written = (folder: string) => JSON.parse(readFileSync(join(folder, 'b.json'), 'utf8'))

test('--out writes the best proposal', () => {
  const { exit, out, folder } = run('--target 0.44 --out b.json --workers 1')
  expect(exit).toBe(0)
  expect(out).toContain('1. Lower the limit of “Clock” from 4 to 2\n')
  expect(out).toContain('They are not people')
  expect(written(folder).trackers[0].limit).toBe(2)
})

test('a percentage means the same, with any number of workers', () => {
  const { out } = run('--target 0.44 --json --workers 1')
  expect(JSON.parse(out)).toMatchObject({ target: 0.44, reachesTarget: true })
  expect(run('--target 44% --json --workers 2').out).toBe(out)
})

test('it says so when nothing reaches the target', () => {
  const { exit, out, err, folder } = run('--target 90% --out b.json --workers 1', lockpick(20, 1))
  expect(exit).toBe(0)
  expect(out).toContain('No proposal reaches the target. The nearest')
  expect(err).toContain('It does not reach the target.')
  expect(written(folder).trackers[0].limit).toBeGreaterThan(1)
})

test('a level on target is written unchanged', () => {
  const { out, folder } = run('--target 0.75 --out b.json --workers 1', lockpick(1, 2))
  expect(out).toContain('already within 3 points')
  expect(levelOf(lockpick(1, 2))).toMatchObject(written(folder))
})

test('a level with nothing to change is not called on target', () => {
  const { out } = run('--target 0.5 --workers 1', { objectives: [{ kind: 'survive', rounds: 1 }] })
  expect(out).toContain('there is no small change to try')
})

test('--lock goes by whole words in any case, and refuses those that name nothing', () => {
  const { out, err } = run('--target 0.44 --lock CLOCK --all-sizes --json --workers 1')
  expect(JSON.parse(out).proposals).toMatchObject([
    { changes: [expect.stringContaining('Pick')], parties: [{ heroes: 1, names: ['Ines'] }] },
  ])
  expect(err).toContain('Found, to be confirmed: Raise the difficulty')
  expect(run('--target 0.44 --lock clock --lock Pic')).toMatchObject({
    exit: 2,
    err: expect.stringMatching(/nothing called “Pic”[^]*the difficulty of “Pick”/),
  })
})

test.each(['', '--target 60', '--target 101%', '--target -0.1', '--target half'])(
  'a missing or bad target exits 2: %s',
  (options) => {
    expect(run(options)).toMatchObject({ exit: 2, err: expect.stringContaining('--target') })
  },
)

test('a level that cannot be played exits 1', () => {
  expect(run('--target 0.5', { start: ['Z'] })).toMatchObject({ exit: 1, out: '' })
})
