import { describe, expect, test } from 'vitest'
import { boss, carrying, corridor, meeting, play, shotBy, trooper } from './corridor'

describe('several Heroes', () => {
  const heroes = [{ name: 'Wren' }, { name: 'Odo' }]

  test('take turns, may share a space, and each carry their own things', () => {
    const level = corridor({ heroes, items: [{ kind: 'blaster', space: 'B' }] })
    expect(play(level, 'walk 1', 'move B').prompt).toBe('Odo’s turn: walk or run.')
    expect(play(level, 'walk 1', 'move B', 'walk 1', 'move B')).toMatchObject({
      round: 2,
      heroes: { Wren: { space: 'B', blaster: true }, Odo: { space: 'B', blaster: false } },
    })
  })

  test('win when all are aboard, and those aboard take no turns', () => {
    const level = corridor({ heroes, controlRoom: 'B', ship: 'C' })
    const first = ['walk 1', 'move B', 'walk 2', 'move C', 'walk 2', 'move D']
    expect(play(level, first)).toMatchObject({ outcome: 'playing', turn: 'Wren' })
    expect(play(level, first, 'walk 1', 'move C').prompt).toBe('Wren and Odo have escaped!')
  })

  test('lose if one is defeated', () => {
    expect(play(corridor({ heroes, enemies: [boss('C')] }), shotBy('Boss')).outcome).toBe('lost')
  })

  test('have a fight each, which ends for all when the enemy falls', () => {
    const level = corridor({ heroes, items: carrying('sabre'), enemies: [trooper('C')] })
    expect(play(level, meeting()).labels).toEqual(['Walk', 'Run'])
    expect(play(level, meeting(), meeting()).heroes.Odo.fighting).toEqual(['Trooper'])
    expect(play(level, meeting(), meeting(), 'strike Trooper 6 6').heroes.Odo.fighting).toEqual([])
  })
})

test('a blast door is hotwired from beside it', () => {
  const level = corridor({ blastDoors: [{ link: ['C', 'B'], target: 7 }] })
  const there = ['walk 5', 'move B']
  expect(() => play(level, 'hotwire C')).toThrow('There is no closed blast door')
  expect(play(level, there).offers[0]).toMatchObject({ space: 'C', chance: 15 / 36 })
  expect(play(level, there, 'hotwire C 3 4')).toMatchObject({ openedDoors: [], round: 3 })
  expect(play(level, there, 'hotwire C 4 4', 'walk 2').ends).toEqual(['A', 'D'])
})

test('a broken droid treats nobody until it is repaired, and then does so at once', () => {
  const level = corridor({ enemies: [trooper('E')], droids: [{ space: 'A', repair: 3 }] })
  const back = [...shotBy(), 'flee 1', 'move A']
  expect(play(level, back, 'repair A 3')).toMatchObject({
    hero: { status: 'Wounded' },
    brokenDroids: ['A'],
  })
  expect(play(level, back, 'repair A 4')).toMatchObject({
    hero: { status: 'Healthy' },
    brokenDroids: [],
  })
})

test('a computer, hacked once from its own space, opens doors and shuts enemies down', () => {
  const computers = [
    { name: 'Desk', space: 'B', target: 5, opens: [['G', 'H']], shutsDown: ['Trooper'] },
  ]
  const level = corridor({ computers, doors: ['GH'], enemies: [trooper('E')] })
  expect(play(level, 'walk 3').ends).toEqual(['B', 'D'])
  expect(() => play(level, 'hack Desk')).toThrow('Wren must stand at Desk')
  expect(play(level, meeting(), 'hack Desk 2 3').phase).toBe('enemy-attack')
  expect(play(level, meeting(), 'hack Desk 3 3')).toMatchObject({
    openedDoors: ['G–H'],
    enemies: { Trooper: { space: null } },
    labels: ['Walk', 'Run'],
  })
})

describe('a detonator', () => {
  const level = corridor({
    items: carrying('detonator'),
    enemies: [boss('E'), trooper('F'), trooper('G', 'Far')],
  })

  test('gives two wounds to its target and to enemies one space from it', () => {
    const { enemies } = play(level, meeting('Boss'), 'throw Boss 3 3')
    expect(Object.values(enemies).map((it) => it.status)).toEqual([
      'Wounded Twice',
      'Defeated',
      'Healthy',
    ])
  })

  test('is used up by a miss', () => {
    expect(play(level, meeting('Boss'), 'throw Boss 2 3')).toMatchObject({
      hero: { detonators: 0 },
      enemies: { Boss: { status: 'Healthy' } },
    })
  })
})

test('a medpac makes a wounded Hero healthy on beating 2, and is kept until it does', () => {
  const level = corridor({ items: carrying('medpac'), enemies: [trooper('D')] })
  expect(() => play(level, 'medpac')).toThrow('Wren is not wounded.')
  expect(play(level, shotBy(), 'medpac 2').hero).toMatchObject({ status: 'Wounded', medpacs: 1 })
  expect(play(level, shotBy(), 'medpac 3')).toMatchObject({
    hero: { status: 'Healthy', medpacs: 0 },
    phase: 'enemy-attack',
  })
})
