import { createBot, MOST_ROUNDS } from '@shared/games/escape/bots/bots'
import { findProblems } from '@shared/games/escape/checks/problems'
import { apply } from '@shared/games/escape/engine/actions'
import { actionOf } from '@shared/games/escape/engine/options'
import { compile, positionOf, startGame, startTimeline } from '@shared/games/escape/engine/play'
import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { readGame, readLevel, speltFor, writeGame, writeLevel } from '../../../support/rulesets'
import { boss, carrying, corridor, meeting, play, shotBy, trooper } from './corridor'

const textOf = (name) => readFileSync(`scenarios/escape/${name}.s47.json`, 'utf8')
const levelOf = (name) => readLevel(Buffer.from(textOf(name)), name).level

function playOut(station, bot, seed, report?) {
  const game = startGame(station, seed, report)
  while (game.outcome === 'playing' && game.round <= MOST_ROUNDS)
    apply({ game, report }, bot.decide(game))
  return game
}

function run(level, name, games, party?) {
  const station = compile(level, party)
  const bot = createBot(name, station)
  const seen = new Set()
  const outcomes = Array.from({ length: games }, (_, seed) => {
    bot.begin(seed + 1e6)
    return playOut(station, bot, seed, (it) => seen.add(it.weapon ?? it.kind)).outcome
  })
  const share = (outcome) => outcomes.filter((it) => it === outcome).length / games
  return { won: share('won'), unfinished: share('playing'), seen: [...seen] }
}

describe.each([
  ['cinder-station', 0.5, 0.75],
  ['hollow-moon', 0.7, 0.9],
])('%s', (name, least, most) => {
  const level = levelOf(name)

  test('is in stable form, with no problems', () => {
    expect(writeLevel(level)).toBe(textOf(name))
    expect(findProblems(level)).toEqual([])
  })

  test('is won by skill, and not by luck alone', () => {
    const { won, unfinished } = run(level, 'standard', 200)
    expect(won).toBeGreaterThan(least)
    expect(won).toBeLessThan(most)
    expect(unfinished).toBe(0)
    expect(run(level, 'random', 50).won).toBeLessThan(0.05)
  })

  test('goes the same way whatever the bot has played before', () => {
    const station = compile(level)
    const end = (bot, seed) => (bot.begin(0), positionOf(playOut(station, bot, seed)))
    const veteran = createBot('standard', station)
    for (let seed = 0; seed < 10; seed++) {
      expect(end(veteran, seed)).toEqual(end(createBot('standard', station), seed))
    }
  })

  test('replays from a saved game, whatever its seed and letter case', () => {
    const station = compile(level)
    const bot = createBot('standard', station)
    let timeline = startTimeline(station, 3)
    while (timeline.game.outcome === 'playing') {
      timeline = timeline.play(actionOf(timeline.game, bot.decide(timeline.game)))
    }
    const text = writeGame({ format: 1, ruleset: 'escape', actions: timeline.actions })
    const { actions } = speltFor(level, readGame(Buffer.from(text.toLowerCase()), 'game'))
    const again = startTimeline(station, 99).replay(actions)
    expect(again.stop).toBeUndefined()
    expect(positionOf(again.timeline.game)).toEqual(positionOf(timeline.game))
  })
})

test('Cinder Station is a full station on the basic rules', () => {
  const { map, heroes, items, droids, blastDoors, computers } = levelOf('cinder-station')
  expect(map.sections.length).toBeGreaterThanOrEqual(60)
  expect(items.map(({ kind }) => kind)).toEqual(['blaster', 'sabre'])
  expect([heroes.length, droids[0].repair, blastDoors, computers]).toEqual([1, undefined, [], []])
})

test('the bot uses the whole wish list on Hollow Moon, and can win there alone', () => {
  const level = levelOf('hollow-moon')
  const wishes = ['hotwire', 'repair', 'hack', 'shut-down', 'detonator', 'medpac', 'sabre']
  expect(run(level, 'standard', 15).seen).toEqual(expect.arrayContaining(wishes))
  expect(run(level, 'standard', 30, ['Odo']).won).toBeGreaterThan(0.5)
})

describe('the standard bot', () => {
  function decision(level, ...script) {
    const { game } = play(level, ...script)
    return actionOf(game, createBot('standard', game.station).decide(game))
  }

  test('runs where it is safe, and walks up to a sabre', () => {
    expect(decision(corridor()).do).toBe('run')
    expect(decision(corridor({ items: carrying('sabre'), enemies: [boss('E')] })).do).toBe('walk')
  })

  test('goes back for a weapon', () => {
    const level = corridor({ start: 'C', items: carrying('blaster'), enemies: [trooper('J')] })
    expect(decision(level, 'walk 2')).toEqual({ do: 'move', to: 'A' })
  })

  test('closes to sabre range, and strikes', () => {
    const level = corridor({ items: carrying('sabre'), enemies: [trooper('D')] })
    expect(run(level, 'standard', 50).won).toBeGreaterThan(0.6)
    expect(decision(level, meeting(), 'flee 1', 'move C', 'enemy-attack Trooper 1 1').do).toBe(
      'strike',
    )
  })

  test('flees to the droid when wounded', () => {
    const level = corridor({
      items: carrying('blaster'),
      enemies: [boss('E')],
      droids: [{ space: 'A' }],
    })
    expect(decision(level, shotBy('Boss')).do).toBe('flee')
    expect(decision(level, shotBy('Boss'), 'flee 1')).toEqual({ do: 'move', to: 'A' })
  })

  test('gives up a level that cannot be won', () => {
    expect(run(corridor({ doors: ['DE'] }), 'standard', 2).unfinished).toBe(1)
  })
})
