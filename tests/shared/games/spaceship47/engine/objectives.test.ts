import { describe, expect, test } from 'vitest'
import { act, play } from '../../../../support/table'

const frail = { section: 'B', health: 1 }
const shoot = (game, enemy) => game.attack('Ines', 'Rifle', enemy, 'success')

describe('defeat', () => {
  test.each([undefined, []])('with the list %j needs every enemy off the map', (enemies) => {
    const game = act({
      enemies: { One: frail, Two: frail },
      objectives: [{ kind: 'defeat', enemies }],
    })
    expect(shoot(game, 'One').outcome).toBe('playing')
    expect(shoot(game.endRound().endPhase(), 'Two').outcome).toBe('won')
  })

  test('ignores a reserve until it is called, even if it must then wait', () => {
    const sketch = {
      sections: { A: { spaces: 1 } },
      enemies: { One: frail, Late: { section: 'A', reserve: true } },
      objectives: [{ kind: 'defeat' }],
    }
    expect(shoot(act(sketch), 'One').outcome).toBe('won')
    const game = shoot(act({ ...sketch, events: [{ then: [{ spawn: 'Late' }] }] }), 'One')
    expect([game.where('Late'), game.outcome]).toEqual([null, 'playing'])
  })

  test('with names needs each of them defeated, or taking no part', () => {
    const game = act({
      enemies: { Boss: frail, Guard: frail, Extra: { ...frail, minHeroes: 2 } },
      objectives: [{ kind: 'defeat', enemies: ['Boss', 'Extra'] }],
    })
    expect(shoot(game, 'Boss').outcome).toBe('won')
  })

  test('with names waits for a reserve among them', () => {
    const enemies = { Late: { ...frail, reserve: true } }
    expect(play({ enemies, objectives: [{ kind: 'defeat', enemies: ['Late'] }] }).outcome).toBe(
      'playing',
    )
  })
})

describe('reach', () => {
  const reach = (heroes, sketch = {}, options = {}) =>
    play(
      {
        map: 'B-A-C',
        heroes: { Ines: {}, Bongo: {} },
        objectives: [{ kind: 'reach', sections: ['B', 'C'], heroes }],
        ...sketch,
      },
      options,
    )
  const withoutBongo = { events: [{ then: [{ remove: 'Bongo' }] }] }

  test.each([undefined, 'all'])('for %s needs every Hero, allies too, in one of them', (who) => {
    const game = reach(who, { allies: { Doc: { section: 'A' } } })
    expect(game.move('Ines', 'B').move('Bongo', 'C').outcome).toBe('playing')
    expect(game.move('Doc', 'B').outcome).toBe('won')
  })

  test('for all does not wait for those off the map', () => {
    const game = reach('all', { ...withoutBongo, allies: { Doc: { section: 'A', reserve: true } } })
    expect(game.move('Ines', 'B').outcome).toBe('won')
  })

  test('for all is not met by a party that has fallen', () => {
    const { game } = reach('all', { events: [{ then: [{ remove: 'Bongo' }, { remove: 'Ines' }] }] })
    expect([game.outcome, game.mission.objectives[0](game)]).toEqual(['lost', false])
  })

  test('for any needs one', () => {
    expect(reach('any').outcome).toBe('playing')
    expect(reach('any').move('Bongo', 'C').outcome).toBe('won')
  })

  test('for names needs each who takes part', () => {
    expect(reach(['Bongo']).move('Ines', 'B').outcome).toBe('playing')
    expect(reach(['Bongo']).move('Bongo', 'B').outcome).toBe('won')
    expect(reach(['Ines', 'Bongo'], {}, { party: ['Ines'] }).move('Ines', 'B').outcome).toBe('won')
  })

  test('for names fails for good once one is defeated', () => {
    expect(reach(['Ines', 'Bongo'], withoutBongo).move('Ines', 'B').outcome).toBe('playing')
  })
})

test('a task objective needs that task complete', () => {
  const sketch = { tasks: { Hack: {}, Free: {} }, objectives: [{ kind: 'task', task: 'Free' }] }
  expect(act(sketch).task('Ines', 'Hack', 'success').outcome).toBe('playing')
  expect(act(sketch).task('Ines', 'Free', 'failure').outcome).toBe('playing')
  expect(act(sketch).task('Ines', 'Free', 'success').outcome).toBe('won')
})

test('survive is met as that round ends', () => {
  const game = play({ objectives: [{ kind: 'survive', rounds: 2 }] })
  expect(game.endRound().endPhase().outcome).toBe('playing')
  expect(game.endPhase().position).toMatchObject({ outcome: 'won', round: 2 })
})

test('all the objectives must hold at the same moment', () => {
  const game = play({
    objectives: [
      { kind: 'reach', sections: ['B'] },
      { kind: 'survive', rounds: 2 },
    ],
  })
  game.move('Ines', 'B').endRound().move('Ines', 'C').endRound()
  expect(game.outcome).toBe('playing')
  expect(game.move('Ines', 'B').outcome).toBe('won')
})
