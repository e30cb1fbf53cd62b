// The promise of the reachability pass: a level that can be won never gets an error from it.
import { Random } from '@shared/base/dice/random'
import { outlookOf } from '@shared/games/spaceship47/checks/outlook/outlook'
import { choicesOf } from '@shared/games/spaceship47/engine/choices'
import { OFF_MAP } from '@shared/games/spaceship47/engine/game'
import { countOf, sectionsWith } from '@shared/games/spaceship47/engine/position'
import { compileMission } from '@shared/games/spaceship47/engine/mission'
import { apply, startGame } from '@shared/games/spaceship47/engine/round'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { arbitraryLevel } from '../../../../support/generated/arbitrary-level'
import { errorsIn, NEVER_MET } from '../../../../support/problems'

const LEVELS = fc.sample(arbitraryLevel, { seed: 47, numRuns: 240 })
const LUCK = Array(20).fill('critical')

/**
 * Random choices by a random party, with every roll won but for grenades, which may stray.
 * Format 2 has draws that are neither won nor lost, so there the dice decide.
 */
function playLuckily(level, seed, watch?) {
  const random = Random.fromSeed(seed)
  const party = level.heroes.filter(() => random.below(3) > 0).map(({ name }) => name)
  const game = startGame(compileMission(level, party.length > 0 ? party : undefined), seed)
  while (game.outcome === 'playing' && game.round <= 10) {
    const choices = game.mission.heroes.flatMap((_, hero) => choicesOf(game, hero))
    const choice = choices[random.below(choices.length + 1)] ?? { do: 'end-phase' }
    const isThrow =
      choice.do === 'attack' &&
      game.mission.heroes[choice.hero].weapons[choice.weapon].kind === 'grenade'
    const luck = isThrow ? [random.below(2) ? 'success' : 'failure'] : [...LUCK]
    apply({ game, forced: game.mission.usesFormat2 ? undefined : luck }, choice)
    watch?.(game)
  }
  return game
}

const neverMet = (level) => errorsIn(level).filter(({ code }) => NEVER_MET.includes(code))
const SEEDS = [1, 2, 3, 4, 5, 6]

test('no level that was won gets an error, even with a countdown that ends in that round', () => {
  const wins = LEVELS.flatMap((level) => {
    const won = SEEDS.map((seed) => playLuckily(level, seed)).filter((it) => it.outcome === 'won')
    return won.length > 0 ? { level, round: Math.min(...won.map((it) => it.round)) } : []
  })
  for (const { level, round } of wins) {
    const trackers = [...level.trackers, { name: 'Clock', limit: round, perRound: 1 }]
    expect(neverMet({ ...level, trackers }), JSON.stringify(level)).toEqual([])
  }
  expect(wins.length).toBeGreaterThan(60)
  expect(LEVELS.filter((level) => neverMet(level).length > 0).length).toBeGreaterThan(15)
})

test('nothing happens in play sooner than the pass says that it can', () => {
  const early = LEVELS.flatMap((level, index) => {
    const { facts, whereabouts, fires, awaited } = outlookOf(level)
    const found: string[] = []
    const watch = (game) => {
      const { mission, round, phase, section, health, done, fired } = game
      const now = 2 * round - (phase === 'movement' ? 1 : 0)
      const seen = (fact, what) => facts.graph.timeOf(fact) > now && found.push(`${index}: ${what}`)
      mission.creatures.forEach((creature, it) => {
        const row = whereabouts.get(creature.name) ?? facts.enemyIn
        if (section[it] !== OFF_MAP) seen(row[section[it]], `${creature.name} moved`)
        level.statuses?.forEach(({ name }, status) => {
          if (section[it] !== OFF_MAP && countOf(game, it, status)) seen(facts.gained(name), name)
        })
        if (it < mission.heroCount || health[it] === creature.health) return
        seen(facts.beaten(creature.name), `${creature.name} was hurt`)
      })
      level.tasks.forEach(({ name }, it) => done[it] && seen(facts.done(name), name))
      level.terrain?.forEach(({ name }, it) => {
        for (const at of sectionsWith(game, it)) seen(facts.terrain.get(name).isIn[at], name)
      })
      awaited.forEach((fact, it) => mission.objectives[it](game) && seen(fact, `objective ${it}`))
      if (game.win !== undefined) seen(facts.won, 'the win')
      fires.forEach((fact, it) => fired[it] && seen(fact, `event ${it}`))
    }
    for (const seed of SEEDS.slice(0, 3)) playLuckily(level, seed, watch)
    return found
  })
  expect([...new Set(early)]).toEqual([])
})
