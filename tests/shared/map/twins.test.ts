import { applyFix, reletterInReadingOrder, rename } from '@shared/games/spaceship47/edits/names'
import { expect, test } from 'vitest'
import { levelOf } from '../../support/level'
import { doubtsAfter, findProblems } from '../../support/rulesets'

const sketched = levelOf({
  map: 'A-B-S-C',
  sections: { S: { name: 'Galley' } },
  enemies: { Foe: { section: 'S' } },
  objectives: [{ kind: 'defeat' }],
})
const store = { id: 'S', name: 'Store', x: 0, y: 200, spaces: 2 }
const merged = {
  ...sketched,
  map: { ...sketched.map, sections: [...sketched.map.sections, store] },
}

test('the error about a shared letter lists all that names it', () => {
  expect(findProblems(merged)[0].message).toBe(
    'Two sections have the letter S. Either could be meant in: the link B–S, the link C–S and Foe.',
  )
})

test.each([
  ['the fix', applyFix(merged, findProblems(merged)[0].fix), 'S (Galley)', 'D (Store)', 'B–S'],
  ['typing', rename(merged, ['map', 'sections', 2], 'G'), 'S (Store)', 'G (Galley)', 'B–S'],
  ['reading order', reletterInReadingOrder(merged), 'C (Galley)', 'E (Store)', 'B–C'],
])('relettering a twin by %s says what is in doubt', (_, after, kept, other, link) => {
  expect(doubtsAfter(merged, after)).toContain(
    `Everything that named S now means ${kept}. Check whether ${other} was meant in: the link ${link}, `,
  )
})

test('other edits leave no doubt', () => {
  expect(doubtsAfter(merged, rename(merged, ['map', 'sections', 0], 'Z'))).toBeUndefined()
  expect(doubtsAfter(merged, sketched)).toBeUndefined()
})
