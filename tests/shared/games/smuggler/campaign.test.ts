import { Random } from '@shared/base/dice/random'
import { readCampaign, writeCampaign } from '@shared/campaign/campaign-file'
import { createBot } from '@shared/games/smuggler/bots/bots'
import { findProblems } from '@shared/games/smuggler/checks/problems'
import {
  actionOf,
  apply,
  compile,
  startGame,
  startTimeline,
} from '@shared/games/smuggler/engine/play'
import { newLevel } from '@shared/games/smuggler/model/presets'
import { TABLES } from '@shared/games/smuggler/model/tables'
import { SMUGGLER_PLAY } from '@shared/games/smuggler/play/play-rules'
import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { readLevel, writeLevel } from '../../../support/rulesets'

const FILE = 'the-lantern-run.campaign.json'
const bytesOf = (file) => readFileSync(`scenarios/smuggler/${file}`)
const { campaign } = readCampaign(bytesOf(FILE), FILE)
const levels = campaign.levels.map((file) => readLevel(bytesOf(file), file).level)

function play(scenario, name, seed) {
  const bot = createBot(name, scenario)
  bot.begin(seed + 1e6)
  const game = startGame(scenario, seed)
  while (game.outcome === 'playing') apply({ game }, bot.decide(game))
  return game
}

function winRate(level, name, games) {
  const scenario = compile(level)
  const ends = Array.from({ length: games }, (_, seed) => play(scenario, name, seed))
  return ends.filter(({ outcome }) => outcome === 'won').length / games
}

test('the campaign is in stable form, with six scenarios in order', () => {
  expect(writeCampaign(campaign)).toBe(String(bytesOf(FILE)))
  expect(levels.map(({ number }) => number)).toEqual([1, 2, 3, 4, 5, 6])
})

describe.each(campaign.levels.map((file, at) => [file, levels[at]]))('%s', (file, level) => {
  test('is in stable form, with no problems', () => {
    expect(writeLevel(level)).toBe(String(bytesOf(file)))
    expect(findProblems(level)).toEqual([])
  })

  test('keeps the published figures', () => {
    const { components, tables } = newLevel()
    expect(level.components).toEqual(components)
    const published = Object.keys(TABLES).filter((id) => TABLES[id].source === 'published')
    expect(published).not.toEqual([])
    expect(published.map((id) => level.tables[id])).toEqual(published.map((id) => tables[id]))
  })

  test('is won by skill, and not by luck alone', () => {
    const won = winRate(level, 'standard', 50)
    expect(won).toBeGreaterThan(0.25)
    expect(won).toBeLessThan(0.95)
    expect(winRate(level, 'random', 20)).toBeLessThan(0.1)
  })

  test('gets legal choices from the standard bot, whatever dice are to come', () => {
    const scenario = compile(level)
    const bot = createBot('standard', scenario)
    let timeline = startTimeline(scenario, 3)
    while (timeline.game.outcome === 'playing') {
      const { game } = timeline
      const choice = bot.decide(game)
      expect(bot.decide({ ...game, random: Random.fromSeed(99) })).toEqual(choice)
      timeline = timeline.play(actionOf(game, choice))
    }
  })
})

test('one character wins all six, with a few tries at each', () => {
  const { schema, from } = SMUGGLER_PLAY.carry
  let carried
  for (const level of levels) {
    const scenario = compile(level, carried)
    let game
    for (let seed = 0; seed < 10 && game?.outcome !== 'won'; seed++)
      game = play(scenario, 'standard', seed)
    expect(game.outcome, level.title).toBe('won')
    for (const [what, had] of Object.entries(carried?.levels ?? {}))
      expect(game.levels[what]).toBeGreaterThanOrEqual(had)
    carried = schema.parse(from(game))
  }
  expect(carried.location).toBe('Lantern')
  expect(carried.notoriety).toBeGreaterThan(0)
})

test.each([
  { troopers: 3 },
  { fighters: 2 },
  { run: { daring: 'intense', best: true }, endAt: 'E' },
  { credits: 4000, wanted: 2 },
  { deliveries: [{ name: 'Ore', kind: 'cargo', from: 'F', to: 'H' }] },
])('the standard bot pursues %j on another map', (goal) => {
  expect(winRate({ ...newLevel(), number: 2, goal }, 'standard', 20)).toBeGreaterThan(0.4)
})
