import { Random } from '@shared/base/dice/random'
import { findProblems } from '@shared/games/escape/checks/problems'
import { deadEndOf } from '@shared/games/escape/checks/wounds'
import { applyFix } from '@shared/games/escape/edits/names'
import { apply } from '@shared/games/escape/engine/actions'
import { legalChoices } from '@shared/games/escape/engine/options'
import { compile } from '@shared/games/escape/engine/station'
import { startGame } from '@shared/games/escape/engine/turn'
import { expect, test } from 'vitest'
import { carrying, corridor, meeting, play, shotBy, trooper } from './corridor'

const door = (target, link = ['G', 'H']) => ({ link, target })
const station = (parts = {}) =>
  corridor({
    heroes: [{ name: 'Wren' }],
    hangarDoor: ['M', 'N'],
    items: carrying('blaster'),
    enemies: [trooper('D')],
    blastDoors: [door(7)],
    droids: [{ space: 'J' }],
    ...parts,
  })
const codes = (level) => findProblems(level).map(({ code }) => code)
const BY_COMPUTER = {
  blastDoors: [],
  doors: ['GH'],
  computers: [{ name: 'Desk', space: 'F', target: 8, opens: [['G', 'H']] }],
}

test.each([
  ['a door of 7', {}],
  ['a door of 6', { blastDoors: [door(6)] }],
  ['a droid just behind the door', { droids: [{ space: 'H' }] }],
  ['a droid that is as hard to repair', { droids: [{ space: 'B', repair: 7 }] }],
  ['a computer', BY_COMPUTER],
  [
    'a side room too',
    {
      map: { sections: [{ id: 'X', x: 40, y: 40 }], links: [{ between: ['B', 'X'] }] },
      blastDoors: [door(9, ['B', 'X']), door(7)],
    },
  ],
  ['a second door', { blastDoors: [door(7, ['A', 'B']), door(7)] }],
])('a wound can end the game unannounced, with %s', (_, parts) => {
  const level = station(parts)
  expect(codes(level)).toEqual(['wounded-dead-end'])
  expect(codes(applyFix(level, findProblems(level)[0].fix))).toEqual([])
})

test.each([
  ['a door of 5', { blastDoors: [door(5)] }],
  [
    'a door of 6 where an equal roll hits',
    { blastDoors: [door(6)], houseRules: { equalHits: true } },
  ],
  ['a droid before it', { droids: [{ space: 'B', repair: 5 }] }],
  ['a medpac before it', { items: carrying('blaster', 'medpac') }],
  ['no enemy before it', { enemies: [trooper('K')] }],
  ['an easy computer that opens it', { computers: [{ ...BY_COMPUTER.computers[0], target: 4 }] }],
])('it cannot, with %s', (_, parts) => {
  expect(codes(station(parts))).toEqual([])
})

test('the players are told once no one can go on', () => {
  const told = (parts, script) => deadEndOf(play(station(parts), script).game)
  expect(told({}, shotBy())).toBe(
    'This game can no longer be won. A wounded Hero rolls one die, which cannot beat the blast door G–H (7), and nothing within reach treats a wound.',
  )
  expect(told(BY_COMPUTER, shotBy())).toContain('the computer “Desk” (8)')
  expect(told({}, meeting())).toBeUndefined()
  expect(told({ heroes: [{ name: 'Wren' }, { name: 'Ash' }] }, shotBy())).toBeUndefined()
  expect(told({ items: carrying('medpac') }, shotBy())).toBeUndefined()
  expect(told({ droids: [{ space: 'F' }] }, shotBy())).toBeUndefined()
})

test('no game that is called lost goes on to be won', () => {
  const counts = { told: 0, won: 0 }
  for (let seed = 0; seed < 200; seed++) {
    const random = Random.fromSeed(seed)
    const space = () => 'BCEFGHIJ'[random.below(8)]
    const target = () => 4 + random.below(4)
    const level = station({
      heroes: [{ name: 'Wren' }, { name: 'Ash' }].slice(random.below(2)),
      items: [...carrying('blaster', 'sabre'), { kind: 'medpac', space: space() }],
      droids: [{ space: space(), repair: target() }],
      blastDoors: [door(target(), ['E', 'F'])],
      computers: [{ name: 'Desk', space: space(), target: target(), opens: [['E', 'F']] }],
      houseRules: { equalHits: seed % 3 === 0 },
    })
    const game = startGame(compile(level), seed)
    let told: string | undefined
    for (let step = 0; step < 400 && game.outcome === 'playing'; step++) {
      const choices = legalChoices(game)
      apply({ game }, choices[random.below(choices.length)])
      if (step % 10 === 0) told ??= deadEndOf(game)
    }
    expect(game.outcome === 'won' && told, `seed ${seed}`).toBeFalsy()
    counts.told += Number(!!told)
    counts.won += Number(game.outcome === 'won')
  }
  expect(Math.min(counts.told, counts.won)).toBeGreaterThan(2)
})

test('names that differ only in case get a warning, whose fix takes their uses along', () => {
  const enemies = [trooper('K'), trooper('L', 'trooper')]
  const computers = [{ name: 'Desk', space: 'B', target: 4, shutsDown: ['trooper'] }]
  const level = station({ enemies, computers })
  expect(codes(level)).toEqual(['look-alike-names'])
  const after = applyFix(level, findProblems(level)[0].fix)
  expect([codes(after), after.computers[0].shutsDown]).toEqual([[], ['trooper 2']])
})
