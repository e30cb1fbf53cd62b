import { Random } from '@shared/base/dice/random'
import { blockers } from '@shared/games/spaceship47/checks/problems'
import { actionOf, legalChoice } from '@shared/games/spaceship47/engine/actions'
import { choicesOf, refusal } from '@shared/games/spaceship47/engine/choices'
import { OFF_MAP } from '@shared/games/spaceship47/engine/game'
import { copyGame } from '@shared/games/spaceship47/engine/copy'
import { compileMission } from '@shared/games/spaceship47/engine/mission'
import { startTimeline } from '@shared/games/spaceship47/engine/play'
import { apply, startGame } from '@shared/games/spaceship47/engine/round'
import { logLines, logText } from '@shared/games/spaceship47/play/log'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { arbitraryLevel } from '../../../../support/generated/arbitrary-level'
import { bytesOf } from '../../../../support/level'
import { readGame } from '../../../../support/rulesets'

const END_PHASE = { do: 'end-phase' }

const legalChoices = (game) => game.mission.heroes.flatMap((_, hero) => choicesOf(game, hero))

function playAtRandom(mission, seed) {
  const random = Random.fromSeed(seed + 1)
  let timeline = startTimeline(mission, seed)
  for (let turn = 0; turn < 40 && timeline.game.outcome === 'playing'; turn++) {
    const choices = [...legalChoices(timeline.game), END_PHASE]
    timeline = timeline.play(actionOf(timeline.game, choices[random.below(choices.length)]))
  }
  return timeline
}

const games = fc
  .sample(fc.tuple(arbitraryLevel, fc.nat(), fc.nat()), { seed: 47, numRuns: 200 })
  .map(([level, seed, absent]) => {
    const party = level.heroes.slice(absent % level.heroes.length).map(({ name }) => name)
    const mission = compileMission(level, party)
    return { level, party, mission, seed, timeline: playAtRandom(mission, seed) }
  })
const positions = games.flatMap(({ timeline }) => timeline.moments.map(({ game }) => game))

/** A game's own state, without the tables that it shares or its generator. */
const stateOf = ({ mission, routes, random, ...state }) => ({ ...state, links: routes.states })
const historyOf = (timeline) => timeline.moments.map(({ game }) => stateOf(game))
const logOf = ({ game, moments }) =>
  logText(
    logLines(
      game.mission,
      moments.flatMap((moment) => moment.events),
    ),
  )

test('the random games are playable, and between them show everything that can happen', () => {
  expect(games.flatMap(({ level, party }) => blockers(level, party))).toEqual([])
  const events = games.flatMap(({ timeline }) => timeline.moments.flatMap((it) => it.events))
  const seen = (pick) => [...new Set(events.flatMap((it) => pick(it) ?? []))].sort().join(' ')
  expect(seen((it) => it.kind)).toBe(
    'activation aim armour arrival attack become call chance clearing countdown damage defeat defence end event ' +
      'exposure extra gift heal link move moved phase power round say spread status suffering table task terrain throw tracker',
  )
  expect(seen((it) => it.ending?.cause)).toBe('event objectives party-defeated tracker')
  expect(seen((it) => it.move?.reason)).toBe(
    'cannot-move further further-in-reach holds in-reach nearer quarry-in-reach towards-quarry towards-waypoint',
  )
})

test('no section is ever over-full', () => {
  for (const { mission, section, crowd } of positions) {
    const counts = mission.board.ids.map((_, here) => section.filter((it) => it === here).length)
    expect(crowd).toEqual(counts)
    expect(counts.filter((count, here) => count > mission.board.spaces[here])).toEqual([])
  }
})

test('health stays in range, only the living are on the map, and no tracker is negative', () => {
  for (const { mission, health, section, standing, trackers } of positions) {
    const wrong = mission.creatures.filter(
      (creature, it) =>
        health[it] < 0 ||
        health[it] > creature.health ||
        (section[it] !== OFF_MAP) !== (health[it] > 0 && standing[it] === 'in-play'),
    )
    expect([...wrong, ...trackers.filter((value) => value < 0)]).toEqual([])
  }
})

function conceivableChoices(game, hero) {
  const { board, creatures, heroes, tasks, terrain } = game.mission
  const shots = game.section[hero] === OFF_MAP ? [] : game.routes.beamShots(game.section[hero])
  const aims = { grenade: board.ids, beam: shots, ranged: creatures, melee: creatures }
  return [
    ...board.ids.map((_, to) => ({ do: 'move', hero, to })),
    ...tasks.map((_, task) => ({ do: 'task', hero, task })),
    ...heroes[hero].weapons.flatMap(({ kind }, weapon) =>
      aims[kind].map((_, aim) => ({ do: 'attack', hero, weapon, aim })),
    ),
    ...heroes[hero].powers.flatMap(({ card: { aim = 'self' } }, power) => {
      const all = aim === 'self' ? [hero] : [...(aim === 'section' ? board.ids : creatures).keys()]
      return all.map((aim) => ({ do: 'power', hero, power, aim }))
    }),
    ...terrain.flatMap((_, terrain) =>
      board.ids.map((_, section) => ({ do: 'clear', hero, terrain, section })),
    ),
  ]
}

test('the choices on offer are exactly those that are not refused', () => {
  const sorted = (choices) => choices.map((choice) => JSON.stringify(choice)).sort()
  for (const game of positions) {
    const all = game.mission.heroes.flatMap((_, hero) => conceivableChoices(game, hero))
    const allowed = all.filter((choice) => !refusal(game, choice))
    expect(sorted(legalChoices(game))).toEqual(sorted(allowed))
  }
})

test('a choice written by name reads back as the same choice', () => {
  for (const game of positions) {
    const choices = legalChoices(game)
    expect(choices.map((choice) => legalChoice(game, actionOf(game, choice)))).toEqual(choices)
  }
})

test('the same seed gives the same game, die for die', () => {
  for (const { level, party, seed, timeline } of games) {
    expect(logOf(playAtRandom(compileMission(level, party), seed))).toBe(logOf(timeline))
  }
})

test('a saved game replays to the same positions and the same log', () => {
  for (const { mission, seed, timeline } of games) {
    const file = { format: 1, ruleset: 'spaceship47', seed, actions: timeline.actions }
    const saved = readGame(bytesOf(file), 'test.game.json')
    const replayed = startTimeline(mission, saved.seed).replay(saved.actions).timeline
    expect(historyOf(replayed)).toEqual(historyOf(timeline))
    expect(logOf(replayed)).toBe(logOf(timeline))
  }
})

test('it replays under another seed too, since every roll is recorded', () => {
  for (const { mission, seed, timeline } of games) {
    const replayed = startTimeline(mission, seed + 99).replay(timeline.actions).timeline
    expect(historyOf(replayed)).toEqual(historyOf(timeline))
    expect(replayed.actions).toEqual(timeline.actions)
  }
})

test('a game goes the same way with no one listening', () => {
  for (const { mission, seed, timeline } of games) {
    const game = startGame(mission, seed)
    for (const action of timeline.actions) apply({ game }, legalChoice(game, action))
    expect(stateOf(game)).toEqual(stateOf(timeline.game))
  }
})

test('playing on a copy leaves the original, and its dice, untouched', () => {
  for (const { mission, seed, timeline } of games) {
    const original = startGame(mission, seed)
    const game = copyGame(original)
    for (const action of timeline.actions) apply({ game }, legalChoice(game, action))
    const fresh = startGame(mission, seed)
    expect([stateOf(original), original.random]).toEqual([stateOf(fresh), fresh.random])
  }
})

test('no log has a gap in its words', () => {
  for (const { timeline } of games) {
    expect(logOf(timeline)).not.toMatch(/undefined|NaN|\[object|65,535/)
  }
})
