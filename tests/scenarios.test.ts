import { playBatch } from '@shared/games/spaceship47/analysis/analyst'
import { findProblems } from '@shared/games/spaceship47/checks/problems'
import { compileMission } from '@shared/games/spaceship47/engine/mission'
import { startTimeline } from '@shared/games/spaceship47/engine/play'
import { changesOf } from '@shared/games/spaceship47/model/effect-kinds'
import type { Level } from '@shared/games/spaceship47/model/schema'
import { effectsOf } from '@shared/games/spaceship47/model/scripts'
import { DEFAULT_SEED } from '@shared/play/play-rules'
import { wilson } from '@shared/simulation/statistics'
import { readdirSync, readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { expectReadable } from './shared/print/readable'
import { layOutSheet, readGame, readLevel, writeLevel } from './support/rulesets'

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
const FAIR_CHANCE = 0.25

const read = (file: string) => readFileSync(`scenarios/${file}`)
const levelNamed = (name: string) => readLevel(read(`${name}.s47.json`), name).level

const levels = NAMES.map(levelNamed)
const all = <Part>(parts: (level: Level) => Part[]) => levels.flatMap(parts)

function replay(level: Level, gameName: string) {
  const saved = readGame(read(`games/${gameName}.game.json`), gameName)
  const start = startTimeline(compileMission(level, saved.heroes), saved.seed ?? DEFAULT_SEED)
  return { saved, ...start.replay(saved.actions) }
}

/** It plays only until the rate is clearly above a fair chance, so that easy levels take few games. */
function standardRate(level: Level, size: number): number {
  const heroes = level.heroes.slice(0, size).map(({ name }) => name)
  const job = { level, heroes, bot: 'standard', seed: 1 } as const
  const [share, count] = [{ won: 0, games: 0 }, 10]
  for (; share.games < 1000 && wilson(share)[0] < FAIR_CHANCE; share.games += count)
    share.won += playBatch(job, { first: share.games, count }).won
  return share.won / share.games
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

  test('is furnished, and has a portrait for everyone', () => {
    expect(level.map.look).toBe('deck')
    expect(level.map.props?.length).toBeGreaterThan(level.map.sections.length)
    const cast = [...level.heroes, ...level.allies, ...level.enemyTypes]
    expect(cast.filter(({ portrait }) => !portrait)).toEqual([])
  })

  test('is one readable A3 page or spread, with all of its deck and no warning', () => {
    const { pages, warnings } = layOutSheet(level, { paper: 'a3' })
    expect(warnings).toEqual([])
    expect(pages.length).toBeLessThanOrEqual(2)
    pages.forEach(expectReadable)
    expect(pages.filter(({ window }) => window)).toHaveLength(0)
  })

  // The practised bot takes too long to learn for a test. Its rates are in docs/levels.md.
  test.each([1, 2, 3, 4])('gives the standard bot a fair chance with a party of %i', (size) => {
    expect(standardRate(level, size)).toBeGreaterThanOrEqual(FAIR_CHANCE)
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
  const terrain = all((level) => level.terrain ?? []).filter(({ sections }) => sections?.length)
  const effects = all(effectsOf)
  const tasks = all((level) => level.tasks)

  test('keep the same Heroes, but for what the story gives them', () => {
    const [first, ...later] = levels.map(({ heroes }) =>
      heroes.map(({ weapons, powers, statuses, ...hero }) => hero),
    )
    for (const heroes of later) expect(heroes).toEqual(first)
  })

  test.each(['weapons', 'enemyTypes', 'powers', 'statuses'] as const)(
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

  test.each(
    Object.entries({
      'a jump': links.some(({ physique }) => physique),
      'a door': links.some(({ state }) => state === 'closed'),
      'a blocked link': links.some(({ state }) => state === 'blocked'),
      'a one-way drop': links.some(({ oneWay }) => oneWay),
      'a door that cuts sight': links.some((it) => it.state === 'closed' && it.blocksSight?.length),
      powers: all(({ heroes }) => heroes).some(({ powers }) => powers?.length),
      armour: levels.some(({ statuses = [], enemyTypes }) =>
        statuses.some(
          ({ name, resist }) => resist && enemyTypes.some((it) => it.statuses?.includes(name)),
        ),
      ),
      cover: terrain.some(({ cover }) => cover),
      fire: terrain.some(({ damage, spreads }) => damage && spreads),
      'guards who raise an alarm on seeing a Hero': tactics.some(
        ({ when, then = [] }) => when?.seesHero && then.some((effect) => 'tracker' in effect),
      ),
      waves: changesOf(effects).some(({ kind }) => kind === 'wave'),
      'a roll table': effects.some((effect) => 'roll' in effect),
      loot: tasks.some(({ then = [] }) => then.some((effect) => 'give' in effect)),
      'a bonus': all(({ objectives }) => objectives).some(({ bonus }) => bonus),
      'a boss with phases': all(({ events }) => events).some(
        ({ when, then }) => when?.wounded && then.some((effect) => 'become' in effect),
      ),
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
