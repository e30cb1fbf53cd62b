import { expect, test } from 'vitest'
import { bytesOf, levelOf } from '../../support/level'
import { ONE_PIXEL } from '../../support/pictures'
import { levelDiffers, readGame } from '../../support/rulesets'

const HEADER = { format: 1, ruleset: 'spaceship47' }

const read = (content) => readGame(bytesOf(content), 'try.game.json')

test('a saved game needs only its format and ruleset', () => {
  expect(read(HEADER)).toEqual({ ...HEADER, actions: [] })
})

test.each([
  [{ actions: [{ do: 'dance' }] }, 'line 6: `do` in `actions` entry 1 must be "move", "attack"'],
  [{ actions: [{ do: 'move', hero: 'Ines' }] }, 'line 5: `to` in `actions` entry 1 is missing.'],
  [{ seed: 0.5 }, 'line 4: `seed` must be a whole number, not 0.5.'],
])('%j is refused by file, line and cause', (fields, message) => {
  expect(() => read({ ...HEADER, ...fields })).toThrow(`try.game.json, ${message}`)
})

test('a level is not taken for a saved game', () => {
  expect(() => read(levelOf())).toThrow('try.game.json: This is a level, not a saved game.')
})

test('a level differs from a game’s copy in anything but its background', () => {
  const level = levelOf()
  const game = read({ ...HEADER, level })
  const background = { image: ONE_PIXEL, x: 0, y: 0, width: 100 }
  expect(levelDiffers(game, { ...level, map: { ...level.map, background } })).toBe(false)
  expect(levelDiffers(game, { ...level, start: ['B'] })).toBe(true)
  expect(levelDiffers(read(HEADER), level)).toBe(false)
})
