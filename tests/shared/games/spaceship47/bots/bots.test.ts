import { Random } from '@shared/base/dice/random'
import { playBatch } from '@shared/games/spaceship47/analysis/analyst'
import { BOT_NAMES, createBot } from '@shared/games/spaceship47/bots/bots'
import { refusal } from '@shared/games/spaceship47/engine/choices'
import { compileMission } from '@shared/games/spaceship47/engine/mission'
import { apply, startGame } from '@shared/games/spaceship47/engine/round'
import { mergeTallies } from '@shared/simulation/tally'
import fc from 'fast-check'
import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { arbitraryLevel } from '../../../../support/arbitrary-level'
import { readLevel } from '../../../../support/rulesets'
import { missionOf } from '../../../../support/table'
import { EFFECT_PUZZLES } from './effect-puzzles'
import { naiveBot } from './naive'
import { PUZZLES } from './puzzles'

const bundled = (name: string) => readLevel(readFileSync(`scenarios/${name}.s47.json`), name).level

/** Fails on an illegal choice. The bot is shown a game whose dice cannot be read. */
function playOut(mission, bot, seed: number, rounds = 40) {
  const game = startGame(mission, seed)
  const dice = game.random
  const hidden = Object.create(Random.prototype, {
    below: { value: () => expect.unreachable('The bot rolled the game’s dice.') },
    copy: { value: () => hidden },
  })
  bot.begin(seed)
  while (game.outcome === 'playing' && game.round <= rounds) {
    game.random = hidden
    const choice = bot.decide(game)
    const reason = refusal(game, choice)
    if (reason) throw new Error(reason)
    game.random = dice
    apply({ game }, choice)
  }
  return game
}

function winRate(mission, bot, games: number): number {
  const seeds = Array.from({ length: games }, (_, seed) => seed)
  return seeds.filter((seed) => playOut(mission, bot, seed).outcome === 'won').length / games
}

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

  it.each(Object.entries(EFFECT_PUZZLES))('%s', (_, puzzle) => {
    const mission = missionOf(puzzle)
    expect(winRate(mission, createBot('standard', mission), 40)).toBeGreaterThan(0.88)
    expect(winRate(mission, createBot('random', mission), 40)).toBeLessThan(0.55)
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
