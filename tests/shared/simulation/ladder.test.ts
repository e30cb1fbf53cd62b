import { rangeText, skillOrLuck, stakesOf } from '@shared/simulation/ladder'
import { expect, test } from 'vitest'

const share = (won: number) => ({ won, games: 100 })

test.each([
  [0, 80, 95, 'Skill decides it.', undefined],
  [10, 20, 60, 'Skill and luck both count.', 'It has to be learned'],
  [45, 50, 52, 'Luck decides it.', 'Luck decides it'],
  [95, 100, 100, 'won however one plays', 'Nothing is at stake'],
  [20, 100, 100, 'Skill decides it.', 'It is never lost'],
  [0, 0, 0, 'lost however one plays', 'Even the practised bot never wins'],
  [0, 0, 5, 'lost however one plays', undefined],
])('with wins of %i, %i and %i: %s', (a, b, c, verdict, finding) => {
  const ladder = { random: share(a), standard: share(b), practised: share(c) }
  expect(skillOrLuck(ladder)!.verdict).toContain(verdict)
  expect(stakesOf(ladder)?.text).toEqual(finding && expect.stringContaining(finding))
})

test('a range runs upwards, and is one figure where there is no gap', () => {
  expect(rangeText(share(51), share(88))).toBe('51% to 88%')
  expect(rangeText(share(91), share(90))).toBe('90% to 91%')
  expect(rangeText(share(51), share(51))).toBe('51%')
  expect(rangeText(share(51))).toBe('51%')
})
