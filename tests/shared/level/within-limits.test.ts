import { expect, test } from 'vitest'
import { levelOf } from '../../support/level'
import { mustStayWithinLimits } from '../../support/rulesets'

const level = levelOf()

test('a level may not grow past a limit, but may shrink towards it', () => {
  const party = (size: number) => ({ ...level, heroes: Array(size).fill(level.heroes[0]) })
  expect(() => mustStayWithinLimits(party(11), party(12))).not.toThrow()
  expect(() => mustStayWithinLimits(party(12), party(13))).toThrow('at most 12 Heroes')
  expect(() => mustStayWithinLimits(party(14), party(13))).not.toThrow()
})

test('a condition may not nest deeper than the reader allows', () => {
  const when = Array.from({ length: 40 }).reduce((not) => ({ not }), {})
  const deep = { ...level, events: [{ when, then: [] }] }
  expect(() => mustStayWithinLimits(level, deep)).toThrow('levels of nesting')
})
