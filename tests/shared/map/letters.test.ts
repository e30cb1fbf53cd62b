import { compareLetters, freeLetters, letterAt, linkKey } from '@shared/map/letters'
import { expect, test } from 'vitest'

test('letters run from A to Z, then on from AA', () => {
  expect([0, 25, 26, 51, 52, 701, 702].map(letterAt).join(' ')).toBe('A Z AA AZ BA ZZ AAA')
})

test('free letters fill the gaps, and avoid a taken one in either case', () => {
  expect(freeLetters(['A', 'c', 'D'], 3)).toEqual(['B', 'E', 'F'])
})

test('shorter ids come first, then the alphabet decides', () => {
  expect(['AA', 'Z', 'b', 'C', 'A'].sort(compareLetters)).toEqual(['A', 'b', 'C', 'Z', 'AA'])
})

test('a link has one key, whichever end is named first', () => {
  expect([linkKey(['AA', 'B']), linkKey(['B', 'AA'])]).toEqual(['B–AA', 'B–AA'])
  expect(linkKey(['a', 'A'])).toBe(linkKey(['A', 'a']))
})
