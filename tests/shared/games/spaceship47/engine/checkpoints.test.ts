import { describe, expect, test } from 'vitest'
import { SHOT } from '../../../../support/level'
import { act, play } from '../../../../support/table'

const say = (text, when?, more = {}) => ({ when, then: [{ say: text }], ...more })
const hurt = (name) => ({ wounded: { name, healthAtMost: 9 } })
const sniper = { section: 'B', attacks: [SHOT] }

describe('the end of a round', () => {
  test('raises each tracker by its `perRound`, and begins the next round', () => {
    const game = play({ trackers: { Clock: { perRound: 2 }, Still: {} } }).endRound()
    expect(game.position).toMatchObject({ round: 2, phase: 'movement' })
    expect(game.position.trackers).toEqual({ Clock: 2, Still: 0 })
  })

  test('has its checkpoint after the trackers rise and before the round number does', () => {
    const when = { tracker: { name: 'Clock', atLeast: 1 }, not: { round: 2 } }
    const game = play({ trackers: { Clock: { perRound: 1 } }, events: [say('Tick', when)] })
    expect(game.endRound().said).toEqual(['Tick'])
  })
})

describe('there is a checkpoint', () => {
  test('at the start of each round', () => {
    const game = play({ events: [say('One'), say('Two', { round: 2 })] })
    expect(game.said).toEqual(['One'])
    expect(game.endRound().said).toEqual(['One', 'Two'])
  })

  test('after a move', () => {
    expect(play({ events: [say('In', { heroIn: ['B'] })] }).move('Ines', 'B').said).toEqual(['In'])
  })

  // The first event comes due only once the second has fired, so it shows the next checkpoint.
  const lagging = {
    links: { 'A-B': { physique: 1 } },
    trackers: { Flag: {} },
    events: [
      say('Next', { tracker: { name: 'Flag', atLeast: 1 } }),
      { then: [{ tracker: 'Flag', add: 1 }] },
    ],
  }

  test('after a failed move', () => {
    const game = play(lagging)
    expect(game.said).toEqual([])
    expect(game.move('Ines', 'B', 'failure').said).toEqual(['Next'])
  })

  test('after an action, but not between the Movement and Action phases', () => {
    const game = act(lagging)
    expect(game.said).toEqual([])
    expect(game.attack('Ines', 'Bomb', 'A').said).toEqual(['Next'])
  })

  test('after each enemy’s activation, but not between its move and its attack', () => {
    const game = play({
      enemies: {
        First: { ...sniper, section: 'C', tactics: [{ move: 'approach' }] },
        Second: sniper,
      },
      events: [
        { when: { not: { enemyIn: ['C'] } }, then: [{ remove: 'First' }, { remove: 'Second' }] },
      ],
    })
    expect(game.endRound('failure', 'failure').health('Ines')).toBe(9)
  })
})

describe('events', () => {
  test('fire in order, and a later one sees what an earlier one did', () => {
    const events = [
      { then: [{ say: 'One' }, { damage: 1, sections: ['A'] }] },
      say('Two', hurt('Ines')),
    ]
    expect(play({ events }).said).toEqual(['One', 'Two'])
  })

  test('fire once', () => {
    expect(
      play({ events: [say('Once')] })
        .move('Ines', 'B')
        .endRound().said,
    ).toEqual(['Once'])
  })

  test('that repeat are tested only at the end of a round, and may fire at each', () => {
    const game = play({ events: [say('Gas', { heroIn: ['B'] }, { repeat: true })] })
    expect(game.move('Ines', 'B').said).toEqual([])
    expect(game.endRound().endRound().said).toEqual(['Gas', 'Gas'])
    expect(game.move('Ines', 'C').endRound().said).toHaveLength(2)
  })
})

describe('a called reserve', () => {
  const reserve = { section: 'B', reserve: true }
  const narrow = { B: { spaces: 1 } }
  const call = (...names) => ({ then: names.map((spawn) => ({ spawn })) })

  test('arrives after all the events', () => {
    const events = [call('Late'), { then: [{ damage: 1, sections: ['B'] }] }]
    const game = play({ enemies: { Late: reserve }, events })
    expect(game.position.creatures.Late).toMatchObject({ section: 'B', health: 10 })
  })

  test('waits for a free space: allies first, then enemies in list order', () => {
    const game = play({
      sections: narrow,
      allies: { Doc: reserve },
      enemies: { First: reserve, Second: reserve },
      events: [call('Second', 'First', 'Doc')],
    })
    const places = () => ['Doc', 'First', 'Second'].map((name) => game.where(name))
    expect(places()).toEqual(['B', null, null])
    game.move('Doc', 'C')
    expect(places()).toEqual(['C', 'B', null])
  })

  test('never arrives once defeated', () => {
    const events = [call('Late'), { then: [{ remove: 'Late' }] }]
    expect(play({ enemies: { Late: reserve }, events }).where('Late')).toBeNull()
  })

  test('activates in the same Enemy phase only if its turn is still to come', () => {
    const game = play({
      enemies: {
        Before: { ...sniper, ...reserve },
        Caller: sniper,
        After: { ...sniper, ...reserve },
      },
      events: [{ when: hurt('Ines'), ...call('Before', 'After') }],
    })
    expect(game.endRound('failure', 'failure', 'failure').health('Ines')).toBe(8)
  })

  test('ally may move in the phase that it arrives', () => {
    const game = play({
      allies: { Doc: reserve },
      events: [{ when: { heroIn: ['B'] }, ...call('Doc') }],
    })
    expect(game.move('Ines', 'B').move('Doc', 'C').where('Doc')).toBe('C')
  })
})

describe('the outcome', () => {
  const survive = [{ kind: 'survive', rounds: 1 }]
  const clock = { Clock: { perRound: 1, limit: 1 } }

  test('is a loss when the whole party is defeated, whatever the allies do', () => {
    const game = play({
      heroes: { Ines: { health: 1 }, Bongo: { health: 1 } },
      allies: { Doc: { section: 'C' } },
      enemies: { Foe: sniper },
    })
    expect(game.endRound('failure').outcome).toBe('playing')
    expect(game.endRound('failure').outcome).toBe('lost')
  })

  test('is a loss when a tracker reaches its limit, but not for a mere counter', () => {
    expect(play({ trackers: clock }).endRound().position).toMatchObject({
      outcome: 'lost',
      round: 1,
    })
    expect(play({ trackers: { Count: { perRound: 999 } } }).endRound().outcome).toBe('playing')
  })

  test('is a win, if the objectives are met as a tracker reaches its limit', () => {
    expect(play({ trackers: clock, objectives: survive }).endRound().outcome).toBe('won')
  })

  test('is a loss, if the objectives are met as a `lose` effect fires', () => {
    const events = [{ repeat: true, then: [{ lose: 'Boom' }] }]
    expect(play({ events, objectives: survive }).endRound().outcome).toBe('lost')
  })

  test('is a loss, if the party falls with the last enemy', () => {
    const game = act({
      heroes: { Ines: { health: 1 } },
      enemies: { Foe: { section: 'A', health: 1 } },
      objectives: [{ kind: 'defeat' }],
    })
    expect(game.attack('Ines', 'Bomb', 'A').outcome).toBe('lost')
  })

  test('is never a win without objectives', () => {
    expect(play({ objectives: [] }).endRound().outcome).toBe('playing')
  })

  test('stops play at once, even within the Enemy phase', () => {
    const game = play({
      heroes: { Ines: { health: 1 } },
      allies: { Doc: { section: 'A' } },
      enemies: { First: sniper, Second: sniper },
      trackers: { Clock: { perRound: 1 } },
    }).endRound('failure', 'failure')
    expect(game.wounds).toEqual({ Ines: 1 })
    expect(game.position).toMatchObject({ round: 1, phase: 'action', trackers: { Clock: 0 } })
    expect(() => game.endPhase()).toThrow('The game is over.')
    expect(() => game.attack('Doc', 'Rifle', 'First')).toThrow('The game is over.')
  })
})
