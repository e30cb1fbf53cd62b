import { playBatch } from '@shared/games/spaceship47/analysis/analyst'
import { findProblems } from '@shared/games/spaceship47/checks/problems'
import { compileMission } from '@shared/games/spaceship47/engine/mission'
import { startTimeline } from '@shared/games/spaceship47/engine/play'
import type { Level } from '@shared/games/spaceship47/model/schema'
import { DEFAULT_SEED } from '@shared/play/play-rules'
import { readdirSync, readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { readGame, readLevel, writeLevel } from './support/rulesets'

const NAMES = [
  'docking-arm',
  'cargo-bay',
  'lift-shaft',
  'hydroponics',
  'habitat-ring',
  'armoury',
  'reactor-span',
  'command-deck',
]
const FILES = NAMES.map((name) => `${name}.s47.json`)

const read = (file: string) => readFileSync(`scenarios/${file}`)
const levelNamed = (name: string) => readLevel(read(`${name}.s47.json`), name).level

const levels = NAMES.map(levelNamed)
const all = <Part>(parts: (level: Level) => Part[]) => levels.flatMap(parts)

function replay(level: Level, gameName: string) {
  const saved = readGame(read(`games/${gameName}.game.json`), gameName)
  const start = startTimeline(compileMission(level, saved.heroes), saved.seed ?? DEFAULT_SEED)
  return { saved, ...start.replay(saved.actions) }
}

test('the campaign lists every bundled level, in order', () => {
  const campaign = JSON.parse(read('long-patience.campaign.json').toString())
  expect(campaign).toMatchObject({ format: 1, briefing: expect.any(String), levels: FILES })
  const bundled = readdirSync('scenarios').filter((file) => file.endsWith('.s47.json'))
  expect(bundled.toSorted()).toEqual(FILES.toSorted())
})

describe.each(NAMES)('%s', (name) => {
  const level = levelNamed(name)

  test('has no problems', () => {
    expect(findProblems(level)).toEqual([])
  })

  test('is in stable form', () => {
    expect(writeLevel(level)).toBe(read(`${name}.s47.json`).toString())
  })

  test('has its number, a story, a clock and more enemies for a larger party', () => {
    expect(level.number).toBe(NAMES.indexOf(name) + 1)
    for (const text of [level.briefing, level.victory, level.defeat]) expect(text).toBeTruthy()
    expect(level.trackers.some(({ limit, perRound }) => limit && perRound)).toBe(true)
    expect(level.enemies.some(({ minHeroes = 1 }) => minHeroes > 1)).toBe(true)
  })

  test.each([
    { gameName: name, partySize: 4 },
    { gameName: `${name}-solo`, partySize: 1 },
  ])('is won by the game $gameName, with every roll recorded', ({ gameName, partySize }) => {
    const { saved, timeline, stop } = replay(level, gameName)
    expect(stop).toBeUndefined()
    expect(timeline.game.outcome).toBe('won')
    expect(timeline.game.mission.partySize).toBe(partySize)
    expect(timeline.actions).toEqual(saved.actions)
  })
})

test.each(['docking-arm', 'docking-arm-solo'])('%s meets the lessons in order', (gameName) => {
  const { timeline } = replay(levels[0], gameName)
  const said = timeline.past
    .flatMap(({ events }) => events)
    .flatMap((event) => (event.kind === 'say' ? event.text : []))
  const lessons = levels[0].events
    .flatMap(({ then }) => then)
    .flatMap((effect) => ('say' in effect ? effect.say : []))
  expect(said).toEqual(lessons)
})

describe('between them, the levels', () => {
  const links = all(({ map }) => map.links)
  const types = all(({ enemyTypes, enemies }) =>
    enemyTypes.filter(({ name }) => enemies.some(({ type }) => type === name)),
  )
  const tactics = types.flatMap((type) => type.tactics ?? [])

  test('keep the same Heroes, but for what the story gives them', () => {
    const [first, ...later] = levels.map(({ heroes }) =>
      heroes.map(({ weapons, powers, statuses, ...hero }) => hero),
    )
    for (const heroes of later) expect(heroes).toEqual(first)
  })

  test.each(['weapons', 'enemyTypes', 'powers'] as const)(
    'agree on %s that share a name',
    (list) => {
      const parts = all<{ name: string }>((level) => level[list] ?? [])
      for (const part of parts) expect(part).toEqual(parts.find(({ name }) => name === part.name))
    },
  )

  test('arm the Heroes with every kind of weapon', () => {
    const carried = all(({ weapons, heroes }) =>
      weapons.filter(({ name }) => heroes.some((hero) => hero.weapons?.includes(name))),
    )
    expect(new Set(carried.map(({ kind }) => kind))).toEqual(
      new Set(['ranged', 'melee', 'beam', 'grenade']),
    )
  })

  test('use every move and target of a tactic', () => {
    const moves = tactics.flatMap(({ move = 'hold' }) =>
      typeof move === 'string' ? move : Object.keys(move),
    )
    expect(new Set(moves)).toEqual(
      new Set(['hold', 'approach', 'flee', 'skirmish', 'goTo', 'patrol']),
    )
    expect(new Set(tactics.map(({ target = 'nearest' }) => target))).toEqual(
      new Set(['nearest', 'weakest', 'strongest', 'none']),
    )
  })

  test('use every kind of objective', () => {
    const kinds = all(({ objectives }) => objectives).map((objective) => {
      if (objective.kind === 'defeat') return objective.enemies ? 'defeat named' : 'defeat all'
      if (objective.kind !== 'reach') return objective.kind
      const { heroes = 'all' } = objective
      return `reach ${Array.isArray(heroes) ? 'named' : heroes}`
    })
    expect(new Set(kinds)).toEqual(
      new Set([
        'defeat all',
        'defeat named',
        'reach all',
        'reach any',
        'reach named',
        'task',
        'survive',
      ]),
    )
  })

  test.each(
    Object.entries({
      'a jump': links.some(({ physique }) => physique),
      'a door': links.some(({ state }) => state === 'closed'),
      'a blocked link': links.some(({ state }) => state === 'blocked'),
      'a one-way drop': links.some(({ oneWay }) => oneWay),
      'a task': all(({ tasks }) => tasks).length > 0,
      'a reserve': all(({ enemies }) => enemies).some(({ reserve }) => reserve),
      'an ally to escort': levels.some(({ allies, objectives }) =>
        objectives.some(
          (objective) =>
            objective.kind === 'reach' &&
            allies.some(({ name }) => [objective.heroes].flat().includes(name)),
        ),
      ),
      'a boss with several attacks, who grows with the party': types.some(
        ({ attacks = [], healthPerHero }) => attacks.length > 1 && healthPerHero,
      ),
    }),
  )('have %s', (_, found) => {
    expect(found).toBe(true)
  })
})

test('the campaign gets harder for four Heroes, from nearly 100% to under 75%, and no party is hopeless', () => {
  const winRate = (level, size: number, count: number) => {
    const heroes = level.heroes.slice(0, size).map(({ name }) => name)
    return playBatch({ level, heroes, bot: 'standard', seed: 1 }, { first: 0, count }).won / count
  }
  const rates = levels.map((level) => winRate(level, 4, 1000))
  // Neighbours may be level, to within the luck of so many games.
  rates.slice(1).forEach((rate, before) => expect(rate).toBeLessThan(rates[before] + 0.05))
  expect(rates[0]).toBeGreaterThan(0.95)
  expect(rates.at(-1)).toBeLessThan(0.75)
  for (const level of levels) {
    for (const size of [1, 2, 3]) expect(winRate(level, size, 100)).toBeGreaterThan(0.3)
  }
})
