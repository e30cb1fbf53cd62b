import {
  roundLimit,
  roundLimitRange,
  setRoundLimit,
} from '@shared/games/spaceship47/edits/round-limit'
import { expect, test } from 'vitest'
import { levelOf } from '../../../../support/level'

const ROUNDS = { name: 'Rounds played', limit: 8, perRound: 1 }
const waitingFor = (name) => [{ when: { tracker: { name, atLeast: 3 } }, then: [{ say: 'Hurry' }] }]

test('the round limit is a tracker that comes and goes', () => {
  const limited = setRoundLimit(levelOf(), 8)
  expect(limited.trackers).toEqual([ROUNDS])
  expect(setRoundLimit(limited, 8)).toBe(limited)
  expect(setRoundLimit(limited, undefined)).toEqual(levelOf())
})

test('it is the first plain count of rounds to run out, however fast that rises', () => {
  const trackers = { Air: { limit: 9, perRound: 1 }, Heat: { limit: 10, perRound: 3 } }
  const level = levelOf({ trackers })
  expect(roundLimit(level)).toBe(4)
  expect(roundLimitRange(level).max).toBe(333)
  expect(setRoundLimit(level, 5).trackers.map(({ limit }) => limit)).toEqual([9, 15])
})

test.each([
  ['an event raises', {}, [{ then: [{ tracker: 'Alarm', add: 1 }] }]],
  ['an event waits for', {}, waitingFor('Alarm')],
  ['counts failed tasks', { perFailedTask: 1 }, []],
  ['has no limit', { limit: undefined }, []],
])('it leaves alone a tracker that %s', (_, more, events) => {
  const before = levelOf({ trackers: { Alarm: { limit: 5, perRound: 1, ...more } }, events })
  expect(roundLimit(before)).toBeUndefined()
  const limited = setRoundLimit(before, 8)
  expect(limited.trackers).toEqual([...before.trackers, ROUNDS])
  expect(setRoundLimit(limited, undefined)).toEqual(before)
})

test('its own tracker stays, with no limit, while an event waits for it', () => {
  const before = { ...levelOf(), trackers: [ROUNDS], events: waitingFor(ROUNDS.name) }
  const cleared = setRoundLimit(before, undefined)
  expect(cleared.trackers).toEqual([{ name: ROUNDS.name, perRound: 1 }])
  expect(setRoundLimit(cleared, 8)).toEqual(before)
})
