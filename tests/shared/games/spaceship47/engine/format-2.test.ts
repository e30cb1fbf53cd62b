// What the generated cases do not show: dice pools, refusals, and the odds of what is picked at random.
import { describe, expect, test } from 'vitest'
import { SHOT } from '../../../../support/level'
import { Table } from '../../../../support/table'

const play = (sketch, seed = 1) =>
  new Table({ objectives: [{ kind: 'survive', rounds: 99 }], ...sketch }, { seed })
const countsOver = (games: number, outcomeOf) => {
  const counts = {}
  for (let seed = 0; seed < games; seed++) {
    const outcome = outcomeOf(seed)
    counts[outcome] = (counts[outcome] ?? 0) + 1
  }
  return counts
}

describe('dice', () => {
  const aiming = (more = {}) => ({
    map: 'A-B',
    statuses: [
      { name: 'Aimed', aimed: true },
      { name: 'Steady', aimed: true },
    ],
    powers: [
      {
        name: 'Glare',
        aim: 'enemy',
        roll: { attribute: 'vision', against: 'will' },
        then: [{ become: 'Imp type', on: 'target' }],
      },
    ],
    heroes: { Ines: { statuses: ['Aimed', 'Steady'], powers: ['Glare'] } },
    enemies: { Ogre: { section: 'B' }, Imp: { section: 'B', reflex: 1 } },
    ...more,
  })

  test('aim turns one black die white, but not for a power, a throw, or with no white die', () => {
    expect(play(aiming()).endPhase().attack('Ines', 'Rifle', 'Ogre').pools).toEqual([
      { black: 2, white: 2, red: 6 },
    ])
    expect(play(aiming()).endPhase().power('Ines', 'Glare', 'Ogre').pools).toEqual([
      { black: 3, white: 1, red: 7 },
    ])
    expect(play(aiming()).endPhase().attack('Ines', 'Bomb', 'B').pools).toEqual([
      { black: 2, white: 0, red: 1 },
    ])
    const table = play(aiming({ houseRules: { criticalDie: false } }))
    expect(table.endPhase().attack('Ines', 'Rifle', 'Ogre').pools).toEqual([
      { black: 3, white: 0, red: 6 },
    ])
  })

  test('an enemy that has changed type defends as that type', () => {
    const table = play(aiming())
      .endPhase()
      .power('Ines', 'Glare', 'Ogre', 'success')
      .endRound()
      .endPhase()
    expect(table.attack('Ines', 'Rifle', 'Ogre').pools[0].red).toBe(1)
  })

  test('a chance of two in six applies about a third of the time', () => {
    const enemies = { Ogre: { section: 'B', tactics: [{ chance: 2, move: 'flee' }] } }
    const { C } = countsOver(150, (seed) =>
      play({ map: 'A-B-C', enemies }, seed).endRound().where('Ogre'),
    )
    expect(C).toBeGreaterThan(35)
    expect(C).toBeLessThan(65)
  })

  test('fire is as likely to spread to each section, however many burning ones it joins', () => {
    const sketch = {
      map: 'A-B-C-A C-D',
      terrain: [{ name: 'Fire', sections: ['B', 'C'], spreads: true }],
    }
    const counts = countsOver(150, (seed) => play(sketch, seed).endRound().recorded.join())
    expect(Object.keys(counts).sort()).toEqual(['A', 'D'])
    expect(Math.abs(counts.A - counts.D)).toBeLessThan(30)
  })
})

test('a damage type is the same in any letter case', () => {
  const table = play({
    map: 'A-B',
    statuses: [{ name: 'Suit', resist: 1, damageType: 'thermal ' }],
    heroes: { Ines: { statuses: ['Suit'] } },
    enemies: { Ogre: { section: 'B', attacks: [{ ...SHOT, damage: 3, damageType: 'Thermal' }] } },
  })
  expect(table.endRound('failure').wounds).toEqual({ Ines: 2 })
})

describe('a refusal says why', () => {
  const table = (statuses = []) =>
    play({
      map: 'A-B-C',
      statuses: [{ name: 'Stunned', noMove: true, noAction: true }],
      terrain: [
        {
          name: 'Fire',
          sections: ['C'],
          spreads: true,
          clear: { attribute: 'physique', difficulty: 1 },
        },
      ],
      powers: [
        { name: 'Mend', aim: 'hero', reach: 'own', then: [{ give: 'Flare', on: 'target' }] },
        { name: 'Flare', aim: 'section', reach: 'joined', then: [] },
      ],
      heroes: { Ines: { powers: ['Mend'], statuses } },
      enemies: { Ogre: { section: 'A' } },
    })
  const given = () => table().endPhase().power('Ines', 'Mend', 'Ines').endRound('B').endPhase()

  test.each([
    [() => table().power('Ines', 'Mend', 'Ines'), 'Mend waits for the Action phase.'],
    [() => table().endPhase().power('Ines', 'Mend'), 'Mend needs a target.'],
    [() => table().endPhase().power('Ines', 'Mend', 'Ogre'), 'Mend is aimed at a Hero.'],
    [() => table().endPhase().power('Ines', 'Flare', 'A'), 'Ines has no power “Flare”.'],
    [() => given().power('Ines', 'Flare', 'C'), 'Flare does not reach C from A.'],
    [() => table().endPhase().clear('Ines', 'Fire', 'B'), 'There is no Fire in B.'],
    [
      () => table().endPhase().clear('Ines', 'Fire', 'C'),
      'Ines must be in C, or in a section joined to it.',
    ],
    [() => table().endRound('A'), 'Fire spreads to B, not “A”.'],
    [() => table(['Stunned']).move('Ines', 'B'), 'Ines cannot move.'],
    [() => table(['Stunned']).endPhase().attack('Ines', 'Rifle', 'Ogre'), 'Ines cannot act.'],
  ])('%#', (act, reason) => {
    expect(act).toThrow(reason)
  })
})
