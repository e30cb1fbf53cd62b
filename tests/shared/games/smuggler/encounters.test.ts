import { standardTables } from '@shared/games/smuggler/model/standard-tables'
import { describe, expect, test } from 'vitest'
import { hand, voyage } from './voyage'

const day = (total, more = {}) => voyage(more).do('work', { activity: 'rest' }).roll(total)
const wild = (total, more = {}) => day(total, { location: 'W', ...more })
const flight = (total, more = {}) => voyage(more).do('fly', { system: 'M' }).roll(total)
const wantedAt = (system, counters) => ({ wanted: [{ system, counters }] })

test.each([
  [
    'portEncounter',
    'useful contact,fixer,spare parts,duel,luck for sale,,bribe,card game,drunken spree,quarrel,partner',
  ],
  [
    'wildernessEncounter',
    'quarrel,partner,dangerous creature,found cargo,,lying low,,bad weather,equipment failure,rough flight,rebel base',
  ],
  [
    'spaceEncounter',
    'asteroid field,stowaway,misjump,parasites,,,,equipment failure,rebel victory,ion storm,secret approach',
  ],
])('%s has the published rows, from 2 to 12', (table, names) => {
  const found = Array.from({ length: 11 }, (_, at) => {
    const row = standardTables()[table].rows.find(({ from, to }) => from <= at + 2 && at + 2 <= to)
    return row.effects ? row.name.toLowerCase() : ''
  })
  expect(found.join()).toBe(names)
})

describe('in a spaceport', () => {
  test.each([
    [[2, 4], { cause: 'captain' }],
    [[5, 7], { credits: 5000, crew: { Captain: { wounds: 1 } } }],
    [[8, 10], { credits: 5100, points: 0 }],
    [[11, 12], { credits: 5100, points: 1 }],
  ])('a duel on %j ends with %j', (totals, after) => {
    for (const total of totals) expect(day(5).roll(total).now).toMatchObject(after)
  })

  test('a duel uses the captain’s Blaster alone', () => {
    const crew = [hand('Ada', { blaster: 3 })]
    expect(day(5, { crew, levels: { blaster: 1 } }).roll(8).modifier).toBe(1)
  })

  test('a bribe is 100, and 100 for each local Wanted, or else +3 on that day’s Entanglement', () => {
    const paid = day(8, wantedAt('P', 2)).pay().roll(2)
    expect([paid.now.credits, paid.modifier]).toEqual([4700, 2])
    const refused = day(8).do('decline').roll(2)
    expect([refused.now.credits, refused.modifier]).toEqual([5000, 3])
    expect(refused.pay().work().modifier).toBe(0)
  })

  test('a fixer clears 1d6 Wanted, and one more for each 500', () => {
    const trip = day(3, wantedAt('P', 7)).die(4)
    expect(trip.now.wanted).toEqual({ P: 3 })
    expect(trip.do('buy').do('buy').now).toMatchObject({ wanted: { P: 1 }, credits: 4000 })
  })

  test('Luck sells at 500 a circle', () => {
    expect(day(6).do('buy').do('buy').now).toMatchObject({ luck: 2, credits: 4000 })
  })

  test('a quarrel loses a hired hand, never a Partner', () => {
    const crew = [hand('Ada', {}, { isPartner: true }), hand('Bo')]
    expect(Object.keys(day(11, { crew }).now.crew)).toEqual(['Captain', 'Ada'])
  })

  test('a Partner joins', () => {
    const trip = day(12, { level: { crew: [hand('Ada', {}, { partner: true })] } })
    expect(trip.do('partner', { member: 'Ada' }).now.crew.Ada.hired).toBe(false)
  })
})

describe('in the Wilderness', () => {
  test('a creature fights as one trooper', () => expect(wild(4).game.fight.troopers).toBe(1))

  test('found cargo is worth 500', () => expect(wild(5).now.credits).toBe(5500))

  test('lying low clears 2 Wanted, or as many as there are', () => {
    expect(wild(7, wantedAt('W', 3)).now.wanted).toEqual({ W: 1 })
    expect(Math.min(...wild(7, wantedAt('W', 1)).game.wanted)).toBe(0)
  })

  test('bad weather grounds the ship for 1d6 days', () => {
    const trip = wild(9).die(2).pay()
    for (let day = 0; day < 2; day++) {
      expect(() => trip.fly('P')).toThrow('grounded')
      trip.work().pay()
    }
    expect(trip.fly('P').now.system).toBe('P')
  })

  test('equipment failure is one random damage', () => {
    const trip = wild(10).pick('Main Computer')
    expect([trip.now.damage, trip.next]).toEqual([{ 'Main Computer': 'Damaged' }, 'costs'])
  })
})

describe('in space', () => {
  test('an asteroid field is rolled as the belt is', () => expect(flight(2).next).toBe('asteroids'))

  test('parasites damage the Sublight Drive', () => {
    expect(flight(5).now).toMatchObject({ ship: 'adrift', damage: { 'Sublight Drive': 'Damaged' } })
  })

  test('an ion storm damages only the shields that work', () => {
    for (const damaged of [[], ['Aft Shield']])
      expect(flight(11, { damaged }).now.damage).toEqual({
        'Fore Shield': 'Damaged',
        'Aft Shield': 'Damaged',
      })
  })
})
