import { append, reorder, setField, toggled, unlessEmpty } from '@shared/format/edits'
import { expect, test } from 'vitest'

const value = { list: ['a', 'b', 'c'], other: { deep: 1 } }

test('setting a field makes its parents, and shares the rest', () => {
  const next = setField(value, ['rules', 'ties'], 'hero')
  expect(next).toEqual({ ...value, rules: { ties: 'hero' } })
  expect(next.other).toBe(value.other)
  expect(value).not.toHaveProperty('rules')
})

test('undefined takes out a field or an entry', () => {
  expect(setField(value, ['other', 'deep'], undefined).other).toStrictEqual({})
  expect(setField(value, ['list', 1], undefined).list).toEqual(['a', 'c'])
})

test('an edit that changes nothing gives the very same value', () => {
  expect(setField(value, ['other'], { deep: 1 })).toBe(value)
  expect(setField(value, ['no', 'such'], undefined)).toBe(value)
  expect(append(value, ['list'])).toBe(value)
  for (const [from, to] of [
    [0, -1],
    [2, 3],
    [3, 0],
    [1, 1],
  ])
    expect(reorder(value, ['list'], from, to)).toBe(value)
})

test('lists are appended to, reordered and toggled', () => {
  expect(append({}, ['list'], 1, 2)).toEqual({ list: [1, 2] })
  expect(reorder(value, ['list'], 0, 2).list).toEqual(['b', 'c', 'a'])
  expect(toggled(undefined, 'a')).toEqual(['a'])
  expect(unlessEmpty(toggled(['a'], 'a'))).toBeUndefined()
})
