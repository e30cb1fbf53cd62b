import { arrangementOf } from '@shared/games/spaceship47/engine/arrange'
import { compileMission } from '@shared/games/spaceship47/engine/mission'
import { positionOf, startTimeline } from '@shared/games/spaceship47/engine/play'
import { enemyForecast, partsOf, summarise } from '@shared/games/spaceship47/play/inspection'
import { nextSlot, rollSlots, withResult } from '@shared/games/spaceship47/play/rolls'
import { describe, expect, it } from 'vitest'
import { levelOf, SHOT } from '../../../support/level'

const begin = (sketch) => startTimeline(compileMission(levelOf(sketch)), 1)
const END = { do: 'end-phase' }

describe('playing from an arranged position', () => {
  const finale = {
    links: { 'B-C': { state: 'closed' } },
    sections: { C: { spaces: 1 } },
    enemies: { Foe: { section: 'C' }, Late: { section: 'B', reserve: true } },
    tasks: { Hack: {} },
    trackers: { Clock: { limit: 9, perRound: 1 } },
    events: [
      { when: { done: 'Hack' }, then: [{ link: ['B', 'C'], state: 'open' }] },
      { name: 'Help', when: { round: 3 }, then: [{ spawn: 'Late' }] },
    ],
  }

  it('begins that round, and fires the events that are due unless they are skipped', () => {
    const { game } = begin(finale).play({
      do: 'arrange',
      round: 7,
      creatures: [{ name: 'Ines', section: 'B', health: 2 }],
      trackers: [{ name: 'Clock', value: 6 }],
      done: ['Hack'],
      fired: ['Help'],
    })
    expect(positionOf(game)).toMatchObject({
      round: 7,
      phase: 'movement',
      trackers: { Clock: 6 },
      creatures: {
        Ines: { section: 'B', health: 2 },
        Foe: { section: 'C' },
        Late: { section: null, health: 10 },
      },
    })
    expect([game.routes.states[1], game.roundsSurvived]).toEqual(['open', 6])
  })

  it('lets two swap places in a full section, and defeats one who is taken off the map', () => {
    const creatures = [
      { name: 'Ines', section: 'C', health: 1 },
      { name: 'Foe', health: 5 },
    ]
    const { game } = begin(finale).play({ do: 'arrange', creatures })
    expect(positionOf(game).creatures.Foe).toEqual({ section: null, health: 0, statuses: {} })
  })

  it('changes nothing when it is the position as it stands', () => {
    const timeline = begin(finale)
    expect(positionOf(timeline.play(arrangementOf(timeline.game)).game)).toEqual(
      positionOf(timeline.game),
    )
  })

  it.each([
    [{ creatures: [{ name: 'Ines', section: 'C', health: 1 }] }, 'C has only 1 space.'],
    [{ creatures: [{ name: 'Ines', section: 'A', health: 11 }] }, 'Ines has at most 10 health.'],
    [{ done: ['Pick'] }, 'This game has no task “Pick”.'],
  ])('refuses %j', (changes, reason) => {
    expect(() => begin(finale).play({ do: 'arrange', ...changes })).toThrow(reason)
  })
})

describe('setting a result', () => {
  const thrown = () =>
    begin({
      enemies: { Foe: { section: 'C', attacks: [SHOT] } },
      sections: { C: { targets: ['A'] } },
    })
      .play(END)
      .play({ do: 'attack', hero: 'Ines', weapon: 'Bomb', target: 'B', rolls: ['failure', 'A'] })

  it('offers each roll of a step, and where a missed grenade lands', () => {
    expect(rollSlots(thrown(), 2).map(({ options }) => options.map(({ entry }) => entry))).toEqual([
      ['success', 'failure'],
      ['A', 'C'],
    ])
    expect(nextSlot(thrown(), 2, 2)).toMatchObject({
      step: 3,
      question: 'Ines defends against Foe',
    })
    expect(nextSlot(thrown(), 3, 1)).toBeUndefined()
  })

  it('plays the step again, keeping the rolls before it', () => {
    const timeline = withResult(thrown(), rollSlots(thrown(), 2)[1], 'C')
    expect(timeline.actions[1].rolls).toEqual(['failure', 'C'])
    expect(timeline.moments[2].game.health).toEqual([10, 7])
  })
})

it('previews the enemies without changing the game, or depending on its dice', () => {
  const sketch = {
    enemies: { Foe: { section: 'C', attacks: [SHOT], tactics: [{ move: 'approach' }] } },
  }
  const { game } = begin(sketch)
  const before = [positionOf(game), game.random.copy()]
  expect(enemyForecast(game)).toMatchObject([
    { kind: 'activation', move: { to: 1 } },
    { kind: 'aim', hero: 0 },
    { kind: 'defence', roll: { result: 'success' } },
  ])
  expect([positionOf(game), game.random]).toEqual(before)
})

it('says which part of a condition does not hold', () => {
  expect(
    partsOf(begin({}).game, { round: 2, any: [{ heroIn: ['A'] }, { heroIn: ['B'] }] }),
  ).toEqual([
    { text: 'It is round 2 or later', holds: false },
    {
      text: 'Any one of these',
      holds: true,
      parts: [
        { text: 'A Hero is in A', holds: true },
        { text: 'A Hero is in B', holds: false },
      ],
    },
  ])
})

describe('a finished exchange', () => {
  const shot = {
    do: 'attack',
    hero: 'Ines',
    weapon: 'Rifle',
    target: 'Foe',
    rolls: ['critical'],
    note: 'Lucky <b>',
  }
  const played = () =>
    begin({ enemies: { Foe: { section: 'B', health: 2 } }, objectives: [{ kind: 'defeat' }] })
      .play(END)
      .play(shot)

  it('is summed up', () => {
    const { game, past } = played()
    expect(
      summarise(
        game.mission,
        past.flatMap(({ events }) => events),
      ),
    ).toEqual({
      enemiesDefeated: 1,
      dealt: [2],
      taken: [0],
      rolls: 1,
      successes: 1,
      expectedSuccesses: 0.4,
    })
  })
})
