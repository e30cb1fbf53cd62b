import { playBatch } from '@shared/games/spaceship47/analysis/analyst'
import { BOT_NAMES, createBot } from '@shared/games/spaceship47/bots/bots'
import { compileMission } from '@shared/games/spaceship47/engine/mission'
import { mergeTallies } from '@shared/simulation/tally'
import fc from 'fast-check'
import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { arbitraryLevel } from '../../../../support/generated/arbitrary-level'
import { readLevel } from '../../../../support/rulesets'
import { missionOf } from '../../../../support/table'
import { EFFECT_PUZZLES } from './effect-puzzles'
import { naiveBot } from './naive'
import { playOut, winRate } from './play-out'
import { clock, PUZZLES, reach, SHARP } from './puzzles'
import { SECRET_PUZZLES } from './secret-puzzles'

const bundled = (name: string) => readLevel(readFileSync(`scenarios/${name}.s47.json`), name).level

describe('the standard bot', () => {
  it.each(Object.entries(PUZZLES))('%s', (_, puzzle) => {
    const mission = missionOf(puzzle)
    expect(winRate(mission, createBot('standard', mission), 200)).toBeGreaterThan(0.88)
    expect(winRate(mission, createBot('random', mission), 200)).toBeLessThan(0.55)
  })

  it.each(Object.entries(PUZZLES).filter(([, { isObvious }]) => !isObvious))(
    '%s, as a naive bot does not',
    (_, puzzle) => {
      expect(winRate(missionOf(puzzle), naiveBot(), 200)).toBeLessThan(0.7)
    },
  )

  it.each(Object.entries({ ...EFFECT_PUZZLES, ...SECRET_PUZZLES }))('%s', (_, puzzle) => {
    const mission = missionOf(puzzle)
    expect(winRate(mission, createBot('standard', mission), 40)).toBeGreaterThan(0.88)
    expect(winRate(mission, createBot('random', mission), 40)).toBeLessThan(0.55)
  })

  it.each([
    ['an event', (isSecret: boolean) => ({ secret: isSecret, then: [{ lose: 'Seen.' }] })],
    ['a tracker', () => ({ then: [{ tracker: 'Alarm', add: 1 }] })],
  ])('goes round %s that it knows of, and walks into a secret one', (name, trap) => {
    const rates = [false, true].map((isSecret) => {
      const mission = missionOf({
        map: 'A-B-X A-C-D-X',
        trackers: { Alarm: { limit: 1, hidden: isSecret && name === 'a tracker' } },
        events: [{ when: { heroIn: ['B'] }, ...trap(isSecret) }],
        objectives: reach('X'),
      })
      return winRate(mission, createBot('standard', mission), 1)
    })
    expect(rates).toEqual([1, 0])
  })

  it.each([
    ['leaves alone a friend who is sure to get out', {}, 9],
    ['turns on a straggler, but only in the last three rounds', { state: 'blocked' }, 6],
  ])('%s', (_, link, health) => {
    const mission = missionOf({
      map: 'A-X',
      links: { 'A-X': link },
      sections: { X: { spaces: 2 } },
      start: ['X', 'A'],
      weapons: { Rifle: { critical: 1 } },
      heroes: { Ines: SHARP },
      allies: { Bongo: { section: 'A', health: 9, vision: 1, weapons: [] } },
      objectives: reach('X'),
      trackers: clock(6),
    })
    const bot = createBot('standard', mission)
    const left = [1, 2, 3, 4].map((seed) => playOut(mission, bot, seed).health[1])
    expect(Math.min(...left)).toBe(health)
  })

  it.each([
    ['tests/fixtures/levels/command-deck', 30],
    ['tests/fixtures/format-2/every-rule', 5],
  ])('plays a game of %s the same whatever it has played before', (file, count) => {
    const { level } = readLevel(readFileSync(`${file}.s47.json`), file)
    const job = { level, bot: 'standard', seed: 5 }
    const whole = playBatch(job, { first: 0, count: 2 * count })
    const fresh = (title: string, first: number) =>
      playBatch({ ...job, level: { ...job.level, title } }, { first, count })
    expect(mergeTallies(fresh('later', count), fresh('earlier', 0))).toEqual(whole)
  })
})

it('the cautious bot takes longer and is hurt less than the reckless one', () => {
  const [cautious, reckless] = ['cautious', 'reckless'].map((bot) => {
    const { hurt, decisions } = playBatch(
      { level: bundled('cargo-bay'), bot, seed: 1 },
      { first: 0, count: 500 },
    )
    return { decisions, hurt: hurt.reduce((sum, each) => sum + each) }
  })
  expect(cautious.hurt).toBeLessThan(reckless.hurt)
  expect(cautious.decisions).toBeGreaterThan(reckless.decisions)
})

it('the expert finds a way that the standard bot misses', () => {
  // Only by playing it out does it show that the guard's death springs the trap.
  const mission = missionOf({
    map: 'A-B-X',
    heroes: { Ines: { vision: 20, weapons: ['Rifle'] } },
    enemies: { Guard: { section: 'B', health: 1, reflex: 1 } },
    events: [{ when: { defeated: 'Guard' }, then: [{ link: ['B', 'X'], state: 'closed' }] }],
    objectives: [{ kind: 'reach', sections: ['X'] }],
    trackers: { Clock: { limit: 4, perRound: 1 } },
  })
  expect(winRate(mission, createBot('standard', mission), 20)).toBeLessThan(0.3)
  expect(winRate(mission, createBot('expert', mission), 20)).toBe(1)
})

it.each(BOT_NAMES)(
  'the %s bot makes only legal choices on any level, and never reads the dice',
  (name) => {
    const isSlow = name === 'expert'
    fc.assert(
      fc.property(arbitraryLevel, (level) => {
        const mission = compileMission(level)
        const { outcome, round } = playOut(mission, createBot(name, mission), 1, isSlow ? 1 : 12)
        expect(outcome !== 'playing' || round > 1).toBe(true)
      }),
      { seed: 47, numRuns: isSlow ? 2 : 150 },
    )
  },
)
