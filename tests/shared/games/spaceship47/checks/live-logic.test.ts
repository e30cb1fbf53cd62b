// The promise of the warnings about dead logic: what they call dead happens in no game.
import { Random } from '@shared/base/dice/random'
import { outlookOf } from '@shared/games/spaceship47/checks/outlook/outlook'
import { findProblems } from '@shared/games/spaceship47/checks/problems'
import { applyFix } from '@shared/games/spaceship47/edits/names'
import { choicesOf } from '@shared/games/spaceship47/engine/choices'
import { compileMission } from '@shared/games/spaceship47/engine/mission'
import { apply, startGame } from '@shared/games/spaceship47/engine/round'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { between, merged, object, oneOf } from '../../../../support/generated/arbitrary-parts'
import { arbitraryCondition, arbitraryEvent } from '../../../../support/generated/arbitrary-script'
import { levelOf, SHOT } from '../../../../support/level'
import { NEVER_MET } from '../../../../support/problems'

const NAMES = {
  sections: ['A', 'B', 'C', 'D'],
  links: [
    ['B', 'C'],
    ['C', 'D'],
  ],
  heroes: ['Ines', 'Bongo'],
  enemies: ['Foe', 'Late'],
  reserves: ['Late'],
  tasks: ['Hack', 'Weld'],
  trackers: ['Air', 'Alarm'],
}
const name = oneOf(NAMES.trackers)
const round = object({ round: between(1, 7) })
const height = object({ tracker: object({ name, atLeast: between(1, 9) }) })
const timing = fc.oneof(round, height)
const when = fc.oneof(
  timing,
  object({ all: fc.tuple(timing, object({ not: timing })) }),
  arbitraryCondition(NAMES, {}, 1),
)
const plain = fc.oneof(
  { arbitrary: object({ tracker: name, add: between(-3, 5) }), weight: 14 },
  oneOf([{ lose: '' }, { lose: '' }, { win: '' }]),
)
const effect = fc.oneof(
  { arbitrary: plain, weight: 6 },
  object({ if: timing, then: fc.tuple(plain) }),
  plain.map((it) => ({ roll: [[it], []] })),
)
const then = fc.array(effect, { minLength: 1, maxLength: 2 })
const repeats = [{ repeat: true }, { repeat: true }, { repeat: true, every: 2 }]
const event = fc.oneof(
  merged(object({ then }, { when }), oneOf([{}, {}, { delay: 1 }, { delay: 2 }, ...repeats])),
  fc.tuple(arbitraryEvent(NAMES, ''), when).map(([it, when]) => ({ ...it, when })),
)
const tracker = object(
  {},
  { limit: between(2, 7), perRound: between(0, 2), perFailedTask: between(0, 3) },
)
const task = merged(
  object({ section: oneOf(['A', 'B', 'D']), difficulty: fc.constant(6) }, { when }),
  fc.oneof(
    object({}),
    object({}),
    object({ then, repeat: fc.boolean() }),
    object({ onFailure: then }),
  ),
)
const tactic = merged(
  object({ when, move: oneOf(['hold', 'approach']) }),
  fc.oneof(object({}), object({}), object({ chance: fc.constant(3) }), object({ then })),
)
const tactics = fc.array(tactic, { maxLength: 2 })

/** A small map with a crowded script, and limits so low that games run into them. */
const LEVELS = fc.sample(
  object({
    events: fc.array(event, { minLength: 1, maxLength: 5 }),
    trackers: object({ Air: tracker, Alarm: tracker }),
    tasks: object({ Hack: task, Weld: task }),
    tactics,
    objectives: oneOf([
      [{ kind: 'survive', rounds: 4 }],
      [{ kind: 'defeat' }],
      [{ kind: 'reach', sections: ['D'], heroes: 'any' }],
    ]),
  }).map(({ tactics, ...sketch }) =>
    levelOf({
      ...sketch,
      map: 'A-B-C-D',
      links: { 'C-D': { state: 'closed' } },
      heroes: { Ines: { weapons: ['Rifle'] }, Bongo: { weapons: [] } },
      enemies: {
        Foe: { section: 'C', health: 2, reflex: 1, attacks: [SHOT], tactics },
        Late: { section: 'B', health: 1, reflex: 1, reserve: true },
      },
    }),
  ),
  { seed: 47, numRuns: 300 },
)

/** Plays at random, and adds to `seen` the warnings that the game has proved wrong. */
function play(level, seed: number, seen: Set<string>) {
  const random = Random.fromSeed(seed)
  const mission = compileMission(level, seed % 4 === 0 ? ['Ines'] : undefined)
  const nameOf = (creature) => mission.creatures[creature].name
  const report = (it) => {
    if (it.kind === 'event') seen.add(`event-never-fires events,${it.event}`)
    if (it.kind === 'call') seen.add('reserve-never-called enemies,1')
    if (it.kind === 'link' && it.state !== 'closed') seen.add(`sealed-door map,links,${it.link}`)
    if (it.kind === 'activation' && nameOf(it.enemy) === 'Foe') {
      seen.add(`tactic-never-applies enemyTypes,0,tactics,${it.tactic}`)
    }
    if (it.kind === 'tracker' && it.value >= (level.trackers[it.tracker].limit ?? 1)) {
      seen.add(`idle-tracker trackers,${it.tracker}`)
    }
  }
  const game = startGame(mission, seed, report)
  while (game.outcome === 'playing' && game.round <= 10) {
    const choices = mission.heroes.flatMap((_, hero) => choicesOf(game, hero))
    for (const it of choices) if ('task' in it) seen.add(`task-never-possible tasks,${it.task}`)
    apply({ game, report }, choices[random.below(choices.length + 1)] ?? { do: 'end-phase' })
  }
  if (game.outcome === 'won') for (const code of NEVER_MET) seen.add(code)
  return game
}

test('nothing that is called dead happens in a game, and no game outlasts its sure end', () => {
  const counts = new Map<string, number>()
  for (const level of LEVELS) {
    const seen = new Set<string>()
    const last = Math.ceil((outlookOf(level).endings.at(0)?.time ?? Infinity) / 2)
    const rounds = Array.from({ length: 12 }, (_, seed) => play(level, seed, seen).round)
    expect(Math.max(...rounds), JSON.stringify(level)).toBeLessThanOrEqual(last)
    for (const { code, path, message } of findProblems(level)) {
      const isWrong = seen.has(code) || seen.has(`${code} ${path}`)
      expect(isWrong && `${message} ${JSON.stringify(level)}`).toBe(false)
      counts.set(code, (counts.get(code) ?? 0) + 1)
    }
  }
  const TRIED =
    'event-never-fires reserve-never-called sealed-door tactic-never-applies idle-tracker'
  for (const code of `${TRIED} task-never-possible countdown-too-short`.split(' ')) {
    expect(counts.get(code), code).toBeGreaterThan(10)
  }
})

test('no fix brings an event that is dead, does nothing or fires at once', () => {
  const CODES = ['event-never-fires', 'no-effect', 'event-fires-at-once', 'won-at-start']
  // A task that a fix brings to life may have idle effects of its own.
  const count = (level) =>
    findProblems(level).filter(({ code, path }) => CODES.includes(code) && path[0] !== 'tasks')
      .length
  for (const level of LEVELS.slice(0, 30)) {
    const problems = findProblems(level)
    // Of two countdowns that are too short, each must be mended.
    if (problems.filter(({ code }) => code === 'countdown-too-short').length > 1) continue
    for (const { fix, message } of problems.filter((it) => it.fix)) {
      const about = `${message} ${fix.label} ${JSON.stringify(level.events)}`
      expect(count(applyFix(level, fix)), about).toBeLessThanOrEqual(count(level))
    }
  }
})
