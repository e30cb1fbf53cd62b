import { expect, test } from 'vitest'
import { s47 } from '../../support/command'

test('odds are given as percentages', () => {
  expect(s47('odds 2 1')).toMatchObject({ exit: 0, out: 'Success: 66.67%\n' })
  expect(s47('odds 3 4 --white 1').out).toBe('Success: 50.00%, including critical: 12.50%\n')
})

test('--json gives them exactly, for any die and tie rule', () => {
  const { out } = s47('odds 1 1 --white 1 --ties enemy --sides 2 --json')
  expect(JSON.parse(out)).toEqual({ success: 3 / 8, critical: 1 / 8 })
})

test.each([
  ['0 1', 'from 1 to 20'],
  ['1 1.5', 'from 1 to 20'],
  ['1 1 --sides 1', 'from 2 to 100'],
  ['1 1 --ties coin', 'reroll, hero, enemy'],
])('odds %s exits 2 and says what is allowed', (line, allowed) => {
  expect(s47(`odds ${line}`)).toMatchObject({ exit: 2, err: expect.stringContaining(allowed) })
})
