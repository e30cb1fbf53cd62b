import { carriedFrom } from '@shared/games/smuggler/engine/play'
import { newLevel } from '@shared/games/smuggler/model/presets'
import { describe, expect, test } from 'vitest'
import { always, CAPTAIN, galaxy, hand, voyage, Voyage } from './voyage'

describe('a new captain', () => {
  test.each([
    [1, 7],
    [2, 11],
    [3, 15],
    [6, 27],
  ])('in scenario %i has %i points, and 1,000 credits', (number, points) => {
    expect(new Voyage(galaxy({ number })).now).toMatchObject({ points, credits: 1000 })
  })

  test('has more credits only where the scenario grants them', () => {
    expect(new Voyage(galaxy({ number: 3, start: { credits: 250 } })).now.credits).toBe(1250)
  })

  test('spends points on skills and upgrades, and no more than there are', () => {
    const trip = new Voyage(galaxy())
    for (const what of ['piloting', 'piloting', 'hull']) trip.do('improve', { what })
    expect(trip.now).toMatchObject({ points: 1, levels: { piloting: 2, hull: 1 } })
    expect(() => trip.do('improve', { what: 'guns' })).toThrow('takes 2 points')
    expect(trip.do('improve', { what: 'luck' }).now).toMatchObject({ points: 0, luck: 3 })
  })

  test('takes a name and picks a planet, which a hazard is not', () => {
    const trip = new Voyage(galaxy()).do('done')
    expect(() => trip.do('start', { system: 'B' })).toThrow('cannot start')
    trip.do('start', { system: 'W', name: 'Isa' })
    expect([trip.game.name, trip.now.system, trip.next]).toEqual(['Isa', 'W', 'plan'])
  })

  test('has the published damage and 20 days in the first scenario, and a sound ship later', () => {
    expect(newLevel()).toMatchObject({ days: 20, goal: { repaired: true } })
    expect(new Voyage(newLevel()).now.damage).toEqual({
      'Carbon Scoring 1': 'Really Damaged',
      'Carbon Scoring 2': 'Really Damaged',
      'Emergency Generator': 'Really Damaged',
      'Bunks/Lounge': 'Really Damaged',
      'Vacuum Suits': 'Really Damaged',
      'Lateral Control': 'Really Damaged',
      'Fore Shield': 'Damaged',
      'Aft Shield': 'Damaged',
      'Carbon Scoring 3': 'Damaged',
      Cockpit: 'Damaged',
      'Bottom Turret': 'Damaged',
    })
    expect(new Voyage({ ...newLevel(), number: 2 }).now.damage).toEqual({})
  })
})

describe('Luck', () => {
  // The Hyperdrive needs 8.
  const repairing = (luck, total) =>
    voyage({ luck, damaged: ['Hyperdrive'] })
      .work('repair')
      .do('repair', { ...CAPTAIN, component: 'Hyperdrive' }, total)

  test('shifts a roll after it is made, by one a circle, and does not come back', () => {
    const trip = repairing(3, 6).do('luck', { shift: 2 })
    expect(trip.now.damage).toEqual({})
    expect(trip.pay().now).toMatchObject({ round: 2, luck: 1 })
  })

  test('shifts downwards too', () => {
    expect(repairing(3, 8).do('luck', { shift: -1 }).now.damage).toEqual({ Hyperdrive: 'Damaged' })
  })

  test('is limited to two circles a roll, and to those in hand', () => {
    expect(() => repairing(9, 6).do('luck', { shift: 3 })).toThrow('No more than 2')
    expect(() => repairing(1, 7).do('luck', { shift: 2 })).toThrow('only 1 circle')
    expect(repairing(9, 7).do('luck', { shift: 1 }).next).toBe('portEncounter')
    expect(repairing(9, 5).next).toBe('portEncounter')
  })

  test('costs nothing if the roll is kept', () => {
    expect(repairing(3, 7).do('keep').now).toMatchObject({
      luck: 3,
      damage: { Hyperdrive: 'Damaged' },
    })
  })

  test('works on any roll: an encounter, an amount, and where damage falls', () => {
    const trip = voyage({ luck: 9, location: 'W' }).do('work').roll(7).do('luck', { shift: 2 })
    expect(trip.die(3).do('luck', { shift: -2 }).game.groundedUntil).toBe(2)
    const hit = voyage({ luck: 1, location: 'W' }).do('work').roll(10).do('keep')
    expect(hit.pick('Fore Shield').do('luck', { shift: 1 }).now.damage).toEqual({
      'Aft Shield': 'Damaged',
    })
  })
})

describe('the end of a scenario', () => {
  const rewards = [
    { byDay: 1, points: 5 },
    { byDay: 2, points: 3 },
  ]
  const level = { days: 2, goal: { endAt: 'M' }, rewards }

  test('earns more points the sooner it comes, up to the last day', () => {
    expect(voyage({ level }).fly('M').pay().now).toMatchObject({ outcome: 'won', points: 5 })
    const slow = voyage({ level }).work().pay().fly('M').pay()
    expect(slow.now).toMatchObject({ outcome: 'won', points: 3 })
  })

  test('is a loss once the days run out', () => {
    const { now } = voyage({ level }).work().pay().work().pay()
    expect(now).toMatchObject({ outcome: 'lost', cause: 'time', points: 0 })
  })

  test('hands on damage, credits, Wanted, location, crew and wounds, and points to spend', () => {
    const trip = voyage({
      level,
      luck: 2,
      wounds: 1,
      levels: { blaster: 2 },
      damaged: ['Cockpit'],
      reallyDamaged: ['Top Turret'],
      wanted: [{ system: 'C', counters: 3 }],
      crew: [hand('Ada', {}, { wounds: 2 }), hand('Bo', {}, { isPartner: true })],
    })
    const later = new Voyage(galaxy({ number: 2 }), carriedFrom(trip.fly('M').pay().game))
    expect(later.do('improve', { what: 'blaster' }).do('done').now).toMatchObject({
      phase: 'plan',
      system: 'M',
      credits: 4950,
      luck: 2,
      points: 3,
      levels: { blaster: 3 },
      damage: { Cockpit: 'Damaged', 'Top Turret': 'Really Damaged' },
      wanted: { C: 3 },
      crew: { Captain: { wounds: 1 }, Ada: { wounds: 2, hired: true }, Bo: { hired: false } },
    })
  })

  test('the slain never return, but the dismissed may in a later scenario', () => {
    const crew = [hand('Ada', {}, { home: 'P', wage: 10 }), hand('Bo', {}, { home: 'P' })]
    const trip = voyage({
      level: { crew, tables: { unpaidWages: always({ kind: 'kill' }) } },
      crew,
    })
    trip
      .work()
      .do('dismiss', { member: 'Bo' })
      .do('pay', { unpaid: ['Ada'] })
    expect(() => trip.do('hire', { member: 'Ada' })).toThrow('Ada is dead')
    const later = new Voyage(galaxy({ number: 2, crew }), carriedFrom(trip.game))
    expect(() => later.do('hire', { member: 'Ada' })).toThrow('Ada is dead')
    expect(later.do('hire', { member: 'Bo' }).now.crew).toHaveProperty('Bo')
  })
})
