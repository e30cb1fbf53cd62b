import { RULESETS } from '@shared/registry/rulesets'
import fc from 'fast-check'
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { arbitraryLevel } from '../../support/generated/arbitrary-level'
import { bytesOf } from '../../support/level'
import { errorsIn, NEVER_MET } from '../../support/problems'
import { readLevel, writeLevel } from '../../support/rulesets'

const RUNS = { seed: 47, numRuns: 60 }

const reopened = (text: string) => readLevel(bytesOf(text), 'test.s47.json').level

function withKeysReversed(value) {
  if (Array.isArray(value)) return value.map(withKeysReversed)
  if (typeof value !== 'object') return value
  const entries = Object.entries(value).map(([key, item]) => [key, withKeysReversed(item)])
  return Object.fromEntries(entries.reverse())
}

test('any level saves and reopens equal, and saves again to the same bytes', () => {
  fc.assert(
    fc.property(arbitraryLevel, (level) => {
      const text = writeLevel(level)
      expect(reopened(text)).toStrictEqual(level)
      expect(writeLevel(reopened(text))).toBe(text)
    }),
    RUNS,
  )
})

test('the order of a level’s keys does not change its file', () => {
  fc.assert(
    fc.property(arbitraryLevel, (level) => {
      expect(writeLevel(withKeysReversed(level))).toBe(writeLevel(level))
    }),
    RUNS,
  )
})

test('a generated level has no errors, but for objectives out of reach', () => {
  fc.assert(
    fc.property(arbitraryLevel, (level) => {
      expect(errorsIn(level).filter(({ code }) => !NEVER_MET.includes(code))).toEqual([])
    }),
    RUNS,
  )
})

test.each(Object.values(RULESETS))('any list of $name that is emptied stays empty', (ruleset) => {
  const level = ruleset.newLevel()
  for (const key of Object.keys(level).filter((it) => Array.isArray(level[it]))) {
    expect(reopened(writeLevel({ ...level, [key]: [] }))[key], key).toEqual([])
  }
})

test('Cargo Bay is in its stable form', () => {
  const text = readFileSync('scenarios/cargo-bay.s47.json', 'utf8')
  expect(writeLevel(reopened(text))).toBe(text)
})
