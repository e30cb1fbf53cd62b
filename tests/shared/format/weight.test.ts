import { weigh } from '@shared/format/weight'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { arbitraryLevel } from '../../support/generated/arbitrary-level'
import { writeLevel } from '../../support/rulesets'

test('values and nesting are counted, without fields that are left out', () => {
  expect(weigh({ a: [1, { b: 2 }], c: undefined })).toMatchObject({ values: 5, nesting: 3 })
})

test('text is weighed in bytes', () => {
  expect(weigh('Люк').bytes).toBe(8)
})

test('a level weighs at least as much as its file', () => {
  fc.assert(
    fc.property(arbitraryLevel, (level) => {
      expect(weigh(level).bytes).toBeGreaterThanOrEqual(Buffer.byteLength(writeLevel(level)))
    }),
    { seed: 47, numRuns: 40 },
  )
})
