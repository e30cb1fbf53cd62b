import { mustStayWithinLimits } from '@shared/level/within-limits'
import {
  roundLimit,
  roundLimitRange,
  setRoundLimit,
} from '@shared/rulesets/spaceship47/edits/round-limit'
import { describe, expect, test } from 'vitest'
import { levelOf } from '../../support/level'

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

describe('the round limit', () => {
  test('is a tracker that comes and goes', () => {
    const limited = setRoundLimit(level, 8)
    expect(limited.trackers).toEqual([{ name: 'Rounds played', limit: 8, perRound: 1 }])
    expect(setRoundLimit(limited, 8)).toBe(limited)
    expect(setRoundLimit(limited, undefined)).toEqual(level)
  })

  test('allows for how fast its tracker rises', () => {
    const fast = levelOf({ trackers: { Alarm: { limit: 10, perRound: 3 } } })
    expect(roundLimit(fast)).toBe(4)
    expect(roundLimitRange(fast).max).toBe(333)
    expect(setRoundLimit(fast, 5).trackers[0].limit).toBe(15)
  })

  test.each([
    ['an event uses', {}, [{ then: [{ tracker: 'Alarm', add: 1 }] }]],
    ['counts failed tasks', { perFailedTask: 1 }, []],
  ])('leaves behind a tracker that %s', (_, more, events) => {
    const before = levelOf({ trackers: { Alarm: { limit: 9, perRound: 1, ...more } }, events })
    expect(setRoundLimit(before, undefined).trackers).toEqual([
      { name: 'Alarm', perRound: 1, ...more },
    ])
  })
})
