import { typedNumber } from '@shared/format/typed-number'
import { expect, test } from 'vitest'

const WIDE = { min: -2_000_000, max: 2_000_000 }

test.each([
  ['80,5', 80.5],
  ['80.5', 80.5],
  [' −80,50 ', -80.5],
  [',5', 0.5],
  ['80,', 80],
  ['-0', 0],
  ['0,125', 0.125],
  ['12.345', 12.345],
  ['1234,567', 1234.567],
  ['1,250.5', 1250.5],
  ['1.250,5', 1250.5],
  ['1\u202f250,5', 1250.5],
  ['1’250.5', 1250.5],
  ['1.250.000', 1_250_000],
  ['８０．５', 80.5],
])('“%s” is %d', (text, number) => {
  expect(typedNumber(text, WIDE, true)).toBe(number)
})

test.each([
  ['1,000', 1000],
  ['1 000', 1000],
  ['+3', 3],
  ['3,0', 3],
])('as a whole number, “%s” is %d', (text, number) => {
  expect(typedNumber(text, WIDE)).toBe(number)
})

test.each([
  ['1,250', true, '“1,250” could mean 1250 or 1.25.'],
  ['1.250', true, '“1.250” could mean 1.25 or 1250.'],
  ['1.000', false, '“1.000” could mean 1 or 1000.'],
])('“%s” is ambiguous', (text, isDecimal, message) => {
  expect(() => typedNumber(text, WIDE, isDecimal)).toThrow(message)
})

test.each(['', '-', ',', '2x', '1 2', '2,5', '1,2,3', '0x10', '1,000', '0', 'Infinity'])(
  '“%s” is no whole number from 1 to 999',
  (text) => {
    expect(() => typedNumber(text, { min: 1, max: 999 })).toThrow('whole number from 1 to 999')
  },
)
