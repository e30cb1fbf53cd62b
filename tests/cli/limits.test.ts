import { spawnSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { temporaryFolder } from '../support/folder'
import { levelOf } from '../support/level'

const MB = 2 ** 20
const level = levelOf()
const crowded = (more = {}) =>
  JSON.stringify({ ...level, heroes: Array(13).fill(level.heroes[0]), ...more })

// A quarter of the promised gigabyte, so that waste shows early.
test.each([
  ['32 MB', 'spaces', () => ' '.repeat(33 * MB)],
  ['500,000 values', 'objects', () => `[${'{},'.repeat(10 * MB)}]`],
  ['32 levels of nesting', 'brackets', () => '['.repeat(31 * MB)],
  ['12 Heroes', 'spaces', () => ' '.repeat(31 * MB) + crowded()],
  ['12 Heroes', 'line breaks', () => crowded({ briefing: 'a\n'.repeat(10 * MB) })],
])('the limit of %s is named, in 256 MB, for a file full of %s', (limit, _, content) => {
  const file = join(temporaryFolder(), 'huge.s47.json')
  writeFileSync(file, content())
  const args = ['--max-old-space-size=256', 'out/cli/s47.js', 'check', file]
  const { status, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' })
  expect(stderr).toContain(`over the limit of ${limit}.`)
  expect(status).toBe(2)
})
