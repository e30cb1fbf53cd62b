import {
  clipped,
  counted,
  finePercent,
  freeName,
  listed,
  listedBriefly,
  percent,
  percentsApart,
  pointsText,
} from '@shared/base/text'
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

test('no number of decimals rounds to a certainty, and a sum that should be one is one', () => {
  expect([0.0001, 0.9999, 1].map((it) => finePercent(it, 1))).toEqual(['<0.1%', '>99.9%', '100.0%'])
  expect(percent(0.7 + 0.2 + 0.1)).toBe('100%')
})

test.each([
  [0.641, 0.668, '64% to 67%'],
  [0.9556, 0.9634, '95.6% to 96.3%'],
  [0.99962, 1, '99.96% to 100%'],
  [0, 0.0004, '0% to 0.04%'],
  [0.9961, 0.9982, '99.6% to 99.8%'],
  [0.5, 0.5, '50% to 50%'],
])('%f and %f are told apart as %s', (low, high, text) => {
  expect(percentsApart([low, high]).join(' to ')).toBe(text)
})

test('a change in points keeps its sign, however small', () => {
  expect([0, 0.958, -0.002, -0.0003].map(pointsText)).toEqual(['0', '+95.8', '−0.2', '−0.03'])
})
