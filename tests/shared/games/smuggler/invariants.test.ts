import { Random } from '@shared/base/dice/random'
import { blockers } from '@shared/games/smuggler/checks/blockers'
import { copyGame } from '@shared/games/smuggler/engine/game'
import {
  actionOf,
  apply,
  carriedFrom,
  compile,
  legalChoices,
  promptOf,
  startGame,
  startTimeline,
} from '@shared/games/smuggler/engine/play'
import { carriedSchema, savedGameSchema } from '@shared/games/smuggler/model/game-schema'
import { newLevel } from '@shared/games/smuggler/model/presets'
import { levelSchema } from '@shared/games/smuggler/model/schema'
import { TABLE_IDS, TABLES } from '@shared/games/smuggler/model/tables'
import { PARTS } from '@shared/games/smuggler/model/terms'
import { logLines, logText } from '@shared/games/smuggler/play/log'
import { choicesOf } from '@shared/games/smuggler/play/offers'
import { describe, expect, it } from 'vitest'

const MOST_STEPS = 20_000
const oneOf = (random, list) => list[random.below(list.length)]

/** Each kind of action is as likely as another, so that long lists do not crowd out short ones. */
function anyChoice(random, game) {
  const choices = legalChoices(game).filter((choice) => choice.do !== 'resign')
  if (choices.length === 0) throw new Error(`Stuck at: ${promptOf(game)}`)
  const kind = oneOf(random, [...new Set(choices.map((choice) => choice.do))])
  return oneOf(
    random,
    choices.filter((choice) => choice.do === kind),
  )
}

/** A sound ship, money, a blockade and a delivery beyond the black holes. */
function laterLevel() {
  const level = newLevel()
  level.map.sections[2].blockade = true
  const deliveries = [
    { name: 'Seed', kind: 'contraband', from: 'A', to: 'H', pays: 500, wanted: 2 },
  ]
  return { ...level, number: 4, start: { credits: 5000 }, goal: { deliveries } }
}

/** Every table has random effects, from all that it may have. */
function wildLevel(random) {
  const level = laterLevel()
  for (const id of TABLE_IDS) {
    const effect = () => ({
      kind: oneOf(random, TABLES[id].effects),
      amount: random.below(3),
      cost: 100 + random.below(200),
      wanted: random.below(2),
      ...(random.below(6) === 0 && { dice: 1 }),
      ...(random.below(3) === 0 && { part: oneOf(random, PARTS) }),
      ...(random.below(6) === 0 && { once: true }),
    })
    const rows = random.below(8) === 0 ? [{ name: 'Always' }] : level.tables[id].rows
    level.tables[id].rows = rows.map((row) => ({
      ...row,
      effects: Array.from({ length: random.below(3) }, effect),
    }))
  }
  level.components = level.components.filter(() => random.below(8) > 0)
  level.map.links = level.map.links.filter(() => random.below(8) > 0)
  return level
}

const LEVELS = {
  'the first scenario': newLevel,
  'a later scenario': laterLevel,
  'random tables': wildLevel,
}

const isSound = ({ credits, luck, points, wanted, wounds, damage, round, scenario }) =>
  [credits, luck, points, ...wanted, ...wounds, ...damage].every(
    (it) => Number.isInteger(it) && it >= 0,
  ) &&
  damage.every((level) => level <= 2) &&
  round <= scenario.level.days

describe.each(Object.entries(LEVELS))('random legal play of %s', (_, make) => {
  it('always ends, with nothing out of range, and can go on to another map', () => {
    for (let seed = 1; seed <= 150; seed++) {
      const random = Random.fromSeed(seed)
      const level = make(random)
      expect(blockers(level)).toEqual([])
      const game = startGame(compile(level), seed)
      for (
        let steps = 0;
        isSound(game) && game.outcome === 'playing' && steps < MOST_STEPS;
        steps++
      )
        apply({ game }, anyChoice(random, game))
      expect(isSound(game), `seed ${seed}`).toBe(true)
      expect(game.outcome, `seed ${seed}`).not.toBe('playing')
      expect(legalChoices(game)).toEqual([])

      const carried = carriedSchema.parse(JSON.parse(JSON.stringify(carriedFrom(game))))
      const map = { sections: [{ id: 'Z', x: 0, y: 0 }], links: [] }
      const elsewhere = { ...level, number: 5, map, crew: [], start: {}, goal: { credits: 1 } }
      const again = carriedFrom(startGame(compile(elsewhere, carried), seed))
      expect({ ...again, location: carried.location }).toEqual(carried)
    }
  })

  it('offers odds that add up, leaves earlier moments alone, and replays from its record with any seed', () => {
    for (let seed = 1; seed <= 12; seed++) {
      const random = Random.fromSeed(seed)
      const level = levelSchema.parse(make(random))
      const scenario = compile(level)
      let timeline = startTimeline(scenario, seed)
      while (timeline.game.outcome === 'playing') {
        const { game } = timeline
        const state = () => JSON.stringify({ ...game, scenario: undefined })
        const before = state()
        const faulty = choicesOf(game).filter(({ label, detail, odds }) => {
          const sum = odds?.outcomes.reduce((total, { chance }) => total + chance, 0) ?? 1
          const text = `${promptOf(game)} ${label} ${detail ?? ''}`
          return Math.abs(sum - 1) > 1e-9 || /undefined|NaN/.test(text)
        })
        expect(faulty, `seed ${seed}`).toEqual([])
        timeline = timeline.play(actionOf(game, anyChoice(random, game)))
        expect(state(), `seed ${seed}`).toBe(before)
      }
      const file = JSON.stringify({ format: 1, ruleset: 'smuggler', actions: timeline.actions })
      const { actions } = savedGameSchema.parse(JSON.parse(file))
      const log = ({ past }) => logText(logLines(past.flatMap(({ events }) => events)))
      const bare = ({ game }) => ({ ...copyGame(game), scenario: undefined, random: undefined })
      const replayed = startTimeline(scenario, seed + 1000).replay(actions)
      expect(replayed.stop).toBeUndefined()
      expect(bare(replayed.timeline)).toEqual(bare(timeline))
      expect(log(replayed.timeline)).toBe(log(timeline))
      expect(log(timeline)).not.toMatch(/undefined|NaN/)
    }
  })
})
