import { packed, unpacked } from '@shared/campaign/progress'
import { expect, test } from 'vitest'
import * as z from 'zod'

const rules = {
  carry: { schema: z.object({ days: z.number() }), from: ({ round }) => ({ days: round }) },
}
const won = { outcome: 'won', round: 7 } as const
const kept = JSON.parse(JSON.stringify(packed('trading', rules, won)))

test('what a win hands on reaches the next level of the same ruleset, and no other', () => {
  expect(unpacked('trading', rules, kept)).toEqual({ days: 7 })
  expect(unpacked('racing', rules, kept)).toBeUndefined()
})

test('a ruleset need not hand anything on', () => {
  expect([packed('trading', {}, won), unpacked('trading', {}, kept)]).toEqual([
    undefined,
    undefined,
  ])
})

test.each([undefined, 3, { ruleset: 'trading', carried: { days: 'many' } }])(
  'a kept value of %j gives a fresh start',
  (damaged) => expect(unpacked('trading', rules, damaged)).toBeUndefined(),
)
