import { clipped, counted, freeName, listed, listedBriefly, percent } from '@shared/text'
import { expect, test } from 'vitest'

test('a count agrees with its noun', () => {
  expect([0, 1, 2000].map((count) => counted(count, 'Hero', 'Heroes'))).toEqual([
    '0 Heroes',
    '1 Hero',
    '2,000 Heroes',
  ])
})

test('lists read as English', () => {
  expect(['', 'A', 'AB', 'ABC'].map((ids) => listed([...ids]))).toEqual([
    '',
    'A',
    'A and B',
    'A, B and C',
  ])
  expect(listed(['A', 'B'], 'or')).toBe('A or B')
})

test('a brief list never hides just one entry', () => {
  expect(listedBriefly([...'ABC'], 2)).toBe('A, B and C')
  expect(listedBriefly([...'ABCD'], 2)).toBe('A, B and 2 more')
})

test('a clipped text shows that it was', () => {
  expect([clipped('Cargo', 5), clipped('Cargo Bay', 5)]).toEqual(['Cargo', 'Cargo…'])
})

test('only the impossible is 0% and only the certain 100%', () => {
  expect([0, 0.001, 0.666, 0.999, 1].map(percent)).toEqual(['0%', '<1%', '67%', '>99%', '100%'])
})

test('a taken name gets the lowest free number', () => {
  const taken = new Set(['Sniper', 'Sniper 2', 'Sniper 4'])
  expect(['Guard', 'Sniper', 'Sniper 4'].map((name) => freeName(name, taken))).toEqual([
    'Guard',
    'Sniper 3',
    'Sniper 3',
  ])
})
