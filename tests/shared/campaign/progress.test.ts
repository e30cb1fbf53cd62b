import { standings, winKeys } from '@shared/campaign/progress'
import { expect, test } from 'vitest'

test('each win unlocks the next level', () => {
  expect(standings(['a', 'b', 'c'], [])).toEqual(['open', 'locked', 'locked'])
  expect(standings(['a', 'b', 'c'], ['a'])).toEqual(['won', 'open', 'locked'])
  expect(standings(['a', 'b'], ['a', 'b'])).toEqual(['won', 'won'])
})

test('a level that is put in locks none that was won or unlocked', () => {
  expect(standings(['a', 'new', 'b', 'c'], ['a', 'b'])).toEqual(['won', 'open', 'won', 'open'])
  expect(standings(['a', 'new', 'b', 'c'], ['a'], ['b'])).toEqual(['won', 'open', 'open', 'locked'])
})

test('a level listed twice must be won twice', () => {
  const paths = ['a', 'a']
  expect(standings(paths, ['a'])).toEqual(['won', 'open'])
  expect(standings(paths, winKeys(paths))).toEqual(['won', 'won'])
})
