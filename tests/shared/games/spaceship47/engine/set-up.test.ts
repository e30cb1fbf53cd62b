import { expect, test } from 'vitest'
import { play } from '../../../../support/table'

const heroes = { Ines: {}, Bongo: {}, Tovak: {} }
const cast = (game) => Object.keys(game.position.creatures)

test('play begins in the Movement phase of round 1, with trackers at 0', () => {
  expect(play({ trackers: { Alarm: { perRound: 2 } } }).position).toMatchObject({
    round: 1,
    phase: 'movement',
    outcome: 'playing',
    trackers: { Alarm: 0 },
    creatures: { Ines: { section: 'A', health: 10 } },
  })
})

test('the party is all the Heroes by default', () => {
  expect(cast(play({ heroes }))).toEqual(['Ines', 'Bongo', 'Tovak'])
})

test('a chosen party keeps the level’s order, and allies follow it', () => {
  const game = play({ heroes, allies: { Doc: { section: 'B' } } }, { party: ['Tovak', 'Ines'] })
  expect(cast(game)).toEqual(['Ines', 'Tovak', 'Doc'])
})

test('an enemy takes no part if the party is below its `minHeroes`', () => {
  const enemies = { Two: { section: 'C', minHeroes: 2 }, Three: { section: 'C', minHeroes: 3 } }
  const game = play({ heroes, enemies }, { party: ['Ines', 'Bongo'] })
  expect(cast(game)).toEqual(['Ines', 'Bongo', 'Two'])
})

test('an enemy has more health for each member of the party', () => {
  const enemies = { Boss: { section: 'C', health: 4, healthPerHero: 2 } }
  expect(play({ heroes, enemies }).health('Boss')).toBe(10)
  expect(play({ heroes, enemies }, { party: ['Ines'] }).health('Boss')).toBe(6)
})

test('allies do not count towards the party’s size', () => {
  const game = play({
    allies: { Doc: { section: 'A' } },
    enemies: {
      Boss: { section: 'C', health: 4, healthPerHero: 2 },
      Extra: { section: 'C', minHeroes: 2 },
    },
  })
  expect(cast(game)).toEqual(['Ines', 'Doc', 'Boss'])
  expect(game.health('Boss')).toBe(6)
})

test('an ally moves and acts as a Hero does', () => {
  const game = play({ allies: { Doc: { section: 'B' } }, enemies: { Foe: { section: 'C' } } })
  game.move('Doc', 'C').endPhase().attack('Doc', 'Blade', 'Foe', 'success')
  expect(game.wounds).toEqual({ Foe: 2 })
})

test('reserves start off the map', () => {
  const waiting = { section: 'B', reserve: true }
  const game = play({ allies: { Doc: waiting }, enemies: { Foe: waiting } })
  expect([game.where('Doc'), game.where('Foe')]).toEqual([null, null])
})

test('the party fills the start sections in order, after enemies and allies are placed', () => {
  const game = play({
    sections: { C: { spaces: 3 }, A: { spaces: 1 } },
    start: ['C', 'A', 'B'],
    heroes,
    allies: { Doc: { section: 'C' } },
    enemies: { Foe: { section: 'C' } },
  })
  expect(Object.keys(heroes).map((hero) => game.where(hero))).toEqual(['C', 'A', 'B'])
})
