import { playBatch } from '@shared/games/escape/analysis/analyst'
import { newLevel } from '@shared/games/escape/model/presets'
import { describe, expect, test } from 'vitest'
import { bytesOf } from '../../../support/level'
import { readLevel, writeLevel } from '../../../support/rulesets'
import { boss, carrying, corridor, play, trooper } from './corridor'

/** The control room is B and the ship is F. A boss stands two spaces beyond it. */
const berth = (parts = {}) =>
  corridor(
    { controlRoom: 'B', ship: 'F', enemies: [boss('H')], items: carrying('blaster'), ...parts },
    10,
  )
const TO_THE_SHIP = ['walk 1', 'move B', 'walk 4', 'move F']
const GOING_FIRST = ['initiative 6 6', 'enemy-initiative Boss 1 1']
const THREE_HITS = [
  'shoot Boss 6 6',
  'enemy-attack Boss 1',
  'shoot Boss 6 6',
  'enemy-attack Boss 1',
  'shoot Boss 6 6',
]

describe('with enemies guarding the ship', () => {
  test('stopping on it starts a fight, as the choice warns', () => {
    const { offers } = play(berth(), TO_THE_SHIP.slice(0, -1))
    expect(offers.find(({ space }) => space === 'F')).toMatchObject({
      label: 'Go to the ship',
      fights: ['Boss'],
    })
    const { outcome, prompt } = play(berth(), TO_THE_SHIP, GOING_FIRST)
    expect([outcome, prompt]).toEqual(['playing', expect.stringContaining('before boarding')])
  })

  test('the Hero boards as the last of them falls', () => {
    const { outcome, log } = play(berth(), TO_THE_SHIP, GOING_FIRST, THREE_HITS)
    expect(outcome).toBe('won')
    expect(log.slice(-3)).toEqual([
      'Boss is defeated.',
      'Wren boards the ship.',
      'The ship flies free. You win!',
    ])
  })

  test('or as a computer shuts it down', () => {
    const computers = [{ name: 'Desk', space: 'F', target: 2, shutsDown: ['Boss'] }]
    const level = berth({ computers })
    expect(play(level, TO_THE_SHIP, GOING_FIRST).outcome).toBe('playing')
    expect(play(level, TO_THE_SHIP, GOING_FIRST, 'hack Desk 6 6').outcome).toBe('won')
  })

  test('one who is out of range or out of view guards nothing', () => {
    expect(play(berth({ enemies: [boss('J')] }), TO_THE_SHIP).outcome).toBe('won')
    expect(play(berth({ doors: ['FG'] }), TO_THE_SHIP).outcome).toBe('won')
  })

  test('a Hero on the ship boards when another ends their fight, and the other plays on', () => {
    const level = berth({
      heroes: [{ name: 'Wren' }, { name: 'Odo' }],
      enemies: [trooper('G')],
      items: carrying('blaster', 'blaster'),
    })
    const first = ['initiative 6 6', 'enemy-initiative Trooper 1 1']
    const { game, outcome } = play(
      level,
      ['walk 1', 'move B', 'walk 1', 'move B', 'walk 4', 'move F', ...first],
      [
        'walk 3',
        'move E',
        ...first,
        'shoot Trooper 6 6',
        'enemy-attack Trooper 1',
        'shoot Trooper 6 6',
      ],
    )
    expect([outcome, game.hero, game.heroes.map(({ aboard }) => aboard)]).toEqual([
      'playing',
      1,
      [true, false],
    ])
  })

  test.each([
    ['one guard', [boss('H')]],
    ['two guards', [trooper('G'), trooper('I', 'Sentry')]],
  ])('the standard bot fights its way aboard past %s', (_, enemies) => {
    const level = berth({ enemies, items: carrying('blaster', 'sabre') })
    const { won, stalled, defeats } = playBatch(
      { level, bot: 'standard', seed: 1 },
      { first: 0, count: 200 },
    )
    expect(stalled).toBe(0)
    expect(won).toBeGreaterThan(40)
    for (const count of defeats) expect(count).toBeGreaterThanOrEqual(won)
  })
})

test('a new station has the rule and is format 2; one without it stays format 1', () => {
  const saved = (level) => JSON.parse(writeLevel(level))
  expect(saved(newLevel())).toMatchObject({ format: 2, houseRules: { fightAtShip: true } })
  const old = saved({ ...newLevel(), houseRules: undefined })
  expect(old.format).toBe(1)
  expect(readLevel(bytesOf(old), 'old').level.houseRules).toBeUndefined()
})
