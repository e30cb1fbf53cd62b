// Whatever is written must open again.
import { LIMITS } from '@shared/base/limits'
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { KINDS } from '../../support/files'
import { bytesOf, levelOf } from '../../support/level'

const again = (kind, content) => KINDS[kind].read(bytesOf(KINDS[kind].write(content)))
const gameOn = (level) => ({ format: 1, ruleset: 'spaceship47', actions: [], level })
const weightOf = (content) => JSON.stringify(content).length

/** As long as a file can be, when it is written with no layout. */
const filled = (content, spare = 0) => ({
  ...content,
  briefing: 'a'.repeat(LIMITS.fileBytes - spare - weightOf({ ...content, briefing: '' })),
})

test('a level nested as deep as can be saves a game that opens', () => {
  const level = KINDS.level.read(readFileSync('tests/fixtures/nested-32-deep.s47.json'))
  expect(again('game', gameOn(level)).level).toEqual(level)
})

test.each([
  ['level', levelOf()],
  ['campaign', { format: 1, title: 'Voyage', levels: ['a.s47.json'] }],
])('a %s that fits only with no layout is written with none', (kind, content) => {
  expect(weightOf(again(kind, filled(content)))).toBe(LIMITS.fileBytes)
})

test('one that does not fit even so is refused', () => {
  expect(() => KINDS.level.write(filled(levelOf(), -200))).toThrow(
    'The level: Its file would not open again. The file is over the limit of 32 MB.',
  )
})

test('a game leaves out a level that fills a file by itself', () => {
  const game = { ...gameOn(filled(levelOf())), note: 'Kept' }
  expect(again('game', game)).toEqual({ ...game, level: undefined })
})
