import { FileError } from '@shared/format/file-error'
import { compile, startTimeline } from '@shared/games/smuggler/engine/play'
import { newLevel } from '@shared/games/smuggler/model/presets'
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { bytesOf } from '../../../support/level'
import { readGame, readLevel, writeLevel } from '../../../support/rulesets'

const read = (content) => readLevel(bytesOf(content), 'run.json').level
const game = (...actions) =>
  readGame(bytesOf({ format: 1, ruleset: 'smuggler', actions }), 'try.json')

test('a scenario survives saving, and gets the standard figures that it leaves out', () => {
  expect(read(writeLevel(newLevel()))).toEqual(newLevel())
  const { tables, components, sheet, costs, rolls, ...bare } = newLevel()
  expect(read(bare)).toEqual(newLevel())
})

test.each([
  ['days', (level) => (level.days = 0)],
  ['days', (level) => delete level.days],
  ['hazard', (level) => (level.map.sections[0].hazard = 'comet')],
  ['wage', (level) => (level.crew[0].wage = -5)],
  ['part', (level) => (level.components[0].part = 'galley')],
  ['kind', (level) => (level.tables.cargo.rows[1].effects[0].kind = 'explode')],
  ['rows', (level) => (level.tables.duel.rows = null)],
  ['crew', (level) => (level.crew = Array(25).fill(level.crew[0]))],
])('a bad %s is refused by name', (field, spoil) => {
  const level = newLevel()
  spoil(level)
  expect(() => read(level)).toThrow(FileError)
  expect(() => read(level)).toThrow(field)
})

test.each([
  ['do', { do: 'teleport' }],
  ['rolls', { do: 'roll', rolls: [7] }],
  ['system', { do: 'fly' }],
  ['extra', { do: 'heal', member: 'Captain', extra: -1 }],
])('a saved game with a bad %s is refused by name', (field, action) => {
  expect(() => game(action)).toThrow(FileError)
  expect(() => game(action)).toThrow(field)
})

test('the manual’s saved game mends a shield', () => {
  const [, text] = readFileSync('docs/smuggler.md', 'utf8').match(
    /```json\n([^`]*"actions"[^`]*)```/,
  )!
  const { actions } = readGame(bytesOf(text), 'manual.json')
  const { timeline, stop } = startTimeline(compile(newLevel()), 1).replay(actions)
  expect([stop, timeline.game.round, timeline.game.damage[0]]).toEqual([undefined, 2, 0])
})
