import { playBatch } from '@shared/games/spaceship47/analysis/analyst'
import { findProblems } from '@shared/games/spaceship47/checks/problems'
import { readdirSync, readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { layOutSheet, readLevel, writeLevel } from './support/rulesets'

describe.each(readdirSync('scenarios/templates'))('%s', (file) => {
  const bytes = readFileSync(`scenarios/templates/${file}`)
  const { level } = readLevel(bytes, file)

  test('is finished, in stable form, and prints on A4 with no warning', () => {
    expect(findProblems(level)).toEqual([])
    for (const text of [level.briefing, level.victory, level.defeat]) expect(text).toBeTruthy()
    expect(writeLevel(level)).toBe(bytes.toString())
    expect(layOutSheet(level, { paper: 'a4' }).warnings).toEqual([])
  })

  test.each([1, 2, 3, 4])('is usually won by a party of %i, but not always', (size) => {
    const heroes = level.heroes.slice(0, size).map(({ name }) => name)
    const { won } = playBatch({ level, heroes, bot: 'standard', seed: 1 }, { first: 0, count: 100 })
    expect(won).toBeGreaterThan(50)
    expect(won).toBeLessThan(98)
  })
})
