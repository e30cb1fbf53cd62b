import { describe, expect, test } from 'vitest'
import { act, play } from '../../../../support/table'

const enemies = { One: { section: 'B' }, Two: { section: 'B' } }
const climb = { links: { 'A-B': { physique: 2 } } }
const seeds = Array.from({ length: 200 }, (_, seed) => seed)

const shots = (houseRules) =>
  seeds.map((seed) => act({ enemies, houseRules }, { seed }).attack('Ines', 'Rifle', 'One'))
const throwsOf = (game) => game.events[0].roll.throws
const facesOf = (games) =>
  new Set(
    games
      .flatMap(throwsOf)
      .flat()
      .map((die) => die.face),
  )

describe('house rules', () => {
  test('the dice are d12s, unless `dieSides` says otherwise', () => {
    expect(facesOf(shots({}))).toEqual(new Set([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]))
    expect(facesOf(shots({ dieSides: 3 }))).toEqual(new Set([1, 2, 3]))
  })

  test('ties are re-rolled, unless `ties` gives them to one side', () => {
    const rerolls = (ties) => shots({ ties }).some((game) => throwsOf(game).length > 1)
    expect([undefined, 'hero', 'enemy'].map(rerolls)).toEqual([true, false, false])
  })

  test('`criticalDie: false` takes the white die away', () => {
    const game = act({ enemies, houseRules: { criticalDie: false } })
    expect(game.attack('Ines', 'Rifle', 'One').pools).toEqual([{ black: 3, white: 0, red: 6 }])
  })
})

describe('forced rolls', () => {
  test('are used in order, and recorded', () => {
    const game = act({ enemies }).attack('Ines', 'Lance', ['B'], 'failure', 'critical')
    expect(game.wounds).toEqual({ Two: 2 })
    expect(game.recorded).toEqual(['failure', 'critical'])
  })

  test('give way to the seed when they run out', () => {
    for (const seed of seeds.slice(0, 20)) {
      const [, second] = act({ enemies }, { seed }).attack('Ines', 'Lance', ['B']).recorded
      const game = act({ enemies }, { seed }).attack('Ines', 'Lance', ['B'], 'failure')
      expect(game.recorded).toEqual(['failure', second])
    }
  })

  test('are ignored when left over', () => {
    expect(play(climb).move('Ines', 'B', 'success', 'nonsense').recorded).toEqual(['success'])
    expect(play().move('Ines', 'B', 'failure').where('Ines')).toBe('B')
  })

  test('count a critical as a success where there is no white die', () => {
    expect(play(climb).move('Ines', 'B', 'critical').recorded).toEqual(['success'])
    const game = act({ enemies, houseRules: { criticalDie: false } })
    expect(game.attack('Ines', 'Rifle', 'One', 'critical').wounds).toEqual({ One: 1 })
  })

  test('are refused unless they are a result', () => {
    expect(() => play(climb).move('Ines', 'B', 'B')).toThrow(
      'A roll must be success, critical or failure, not “B”.',
    )
  })

  test('show no faces that contradict them', () => {
    for (const seed of seeds.slice(0, 20)) {
      const free = play(climb, { seed }).move('Ines', 'B')
      const forced = play(climb, { seed }).move('Ines', 'B', 'success')
      expect(throwsOf(forced)).toEqual(free.recorded[0] === 'success' ? throwsOf(free) : [])
    }
  })
})
