import { setField } from '@shared/format/edits'
import * as escape from '@shared/games/escape/drawing/map'
import * as smuggler from '@shared/games/smuggler/drawing/map'
import { startGame } from '@shared/games/smuggler/engine/character'
import { nameOf, namesakeOf } from '@shared/games/smuggler/engine/game'
import { CAPTAIN, compile } from '@shared/games/smuggler/engine/scenario'
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { readLevel } from '../../support/rulesets'

const NAME = 'The Outer Reaches of Old Aurelane and Its Seven Moons'
const bundled = (name) => readLevel(readFileSync(`scenarios/${name}.s47.json`), name).level

test.each([
  ['smuggler/the-blockade', smuggler.drawLevel],
  ['escape/hollow-moon', escape.drawLevel],
])('a long name is printed whole in %s', (file, draw) => {
  const { captions } = draw(setField(bundled(file), ['map', 'sections', 0, 'name'], NAME))
  const words = captions.flatMap(({ shapes }) => shapes.flatMap(({ text }) => text ?? []))
  expect(words.join(' ')).toContain(NAME)
})

test('a captain is told apart from a namesake in the crew', () => {
  const game = startGame(compile(bundled('smuggler/a-ship-of-sorts')), 1)
  expect([' ratchet', 'Captain', 'Wren'].map((it) => namesakeOf(game, it))).toEqual([
    'Ratchet',
    undefined,
    undefined,
  ])
  expect(nameOf({ ...game, name: 'Ratchet' }, CAPTAIN)).toBe('Captain Ratchet')
})
