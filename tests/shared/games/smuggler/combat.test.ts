import { describe, expect, test } from 'vitest'
import { always, CAPTAIN, hand, voyage } from './voyage'

describe('a blaster fight', () => {
  // On our tables, 7 hits a trooper. A trooper stuns on 8, wounds on 9 and kills on 12.
  const fight = (amount, crew = [], blaster = 2) =>
    voyage({
      level: { tables: { portEntanglement: always({ kind: 'troopers', amount }) } },
      levels: { blaster },
      crew,
    }).work('rest')
  const ADA = { who: ['Ada'] }
  const BOTH = { who: ['Captain', 'Ada'] }
  const ada = [hand('Ada', { blaster: 1 })]

  test('the crew fire first, once each in any order, adding Blaster', () => {
    const trip = fight(3, ada)
    expect(trip.do('shoot', ADA, 6).game.fight.troopers).toBe(2)
    expect(() => trip.do('shoot', ADA)).toThrow('already shot')
    expect([trip.do('shoot', CAPTAIN, 2).modifier, trip.next]).toEqual([2, 'crewTarget'])
  })

  test('they may pool their skill in one shot', () => {
    const trip = fight(1, ada).do('shoot', BOTH, 2)
    expect([trip.modifier, trip.next]).toEqual([3, 'crewTarget'])
  })

  test.each(['droid', 'pet'])('a %s neither shoots nor is shot at', (kind) => {
    const trip = fight(1, [hand('Ada', {}, { kind })])
    expect(() => trip.do('shoot', ADA)).toThrow('do not fight')
    expect(trip.do('shoot', CAPTAIN, 2).roll(11).now.crew.Captain.wounds).toBe(1)
  })

  test('only the troopers left fire back, and it goes on until they are dead', () => {
    const trip = fight(2).do('shoot', CAPTAIN, 5).roll(2)
    expect(trip.next).toBe('shoot')
    expect(trip.do('shoot', CAPTAIN, 5).next).toBe('costs')
  })

  test('they fire at the lowest Blaster, subtracting it, stunned or wounded, until a kill', () => {
    const trip = fight(4, ada).do('shoot', BOTH, 2)
    expect(trip.roll(9).modifier).toBe(-1)
    expect(trip.roll(10, 10).now.crew).toMatchObject({ Captain: { wounds: 0 }, Ada: { wounds: 2 } })
    const deadly = fight(2, [hand('Ada')])
      .do('shoot', BOTH, 2)
      .roll(12)
    expect(Object.keys(deadly.now.crew)).toEqual(['Captain'])
    expect(deadly.roll(11).now.crew.Captain.wounds).toBe(1)
  })

  test('the player settles a tie', () => {
    const trip = fight(1, [hand('Ada'), hand('Bo')]).do(
      'shoot',
      { who: ['Captain', 'Ada', 'Bo'] },
      2,
    )
    expect(() => trip.do('expose', { member: 'Captain' })).toThrow('lowest Blaster')
    expect(trip.do('expose', { member: 'Bo' }).roll(9).now.crew.Bo.wounds).toBe(1)
  })

  test('the stunned miss one turn, and the wounded shoot worse', () => {
    const trip = fight(1, ada).do('shoot', BOTH, 2).roll(9)
    expect(() => trip.do('shoot', ADA)).toThrow('stunned')
    expect(trip.do('shoot', CAPTAIN, 2).roll(10).do('shoot', ADA, 2).modifier).toBe(0)
  })

  test('the captain’s death loses', () => {
    expect(fight(1, [], 0).do('shoot', CAPTAIN, 2).roll(12).now.cause).toBe('captain')
  })
})

describe('a ship battle', () => {
  // On our tables, 7 hits a fighter and 8 the ship. These are the angles, from ahead and from astern.
  const [ABOVE, SLOT, BELOW, ASTERN] = [1, 3, 5, 4]
  const gunners = [hand('Ada', { gunnery: 2 }), hand('Bo', { gunnery: 1 })]
  const battle = (angles, more = {}) =>
    voyage({
      level: { tables: { spaceEntanglement: always({ kind: 'fighters', amount: angles.length }) } },
      levels: { piloting: 2 },
      crew: gunners,
      ...more,
    })
      .fly('M')
      .die(...angles)
  const fire = (trip, turret, total = 2, fighter = 1) => trip.do('fire', { turret, fighter }, total)
  const move = (trip, member, station) => trip.do('station', { member, station })

  test('the top turret reaches above and the slot, and the bottom one below and the slot', () => {
    expect(() => fire(battle([BELOW]), 'top')).toThrow('cannot reach')
    expect(() => fire(battle([ABOVE]), 'bottom')).toThrow('cannot reach')
    for (const [angle, turret] of [
      [ABOVE, 'top'],
      [SLOT, 'top'],
      [SLOT, 'bottom'],
      [BELOW, 'bottom'],
    ])
      expect(fire(battle([angle]), turret, 7).next).toBe('costs')
  })

  test('the turrets fire first, once each in either order, with their own gunner’s skill', () => {
    const trip = battle([SLOT, SLOT])
    expect(fire(trip, 'bottom').modifier).toBe(1)
    expect(() => fire(trip, 'bottom')).toThrow('has fired')
    expect([fire(trip, 'top').modifier, trip.next]).toEqual([2, 'shipTarget'])
  })

  test('only the fighters left fire back, and take a new angle each turn', () => {
    const trip = fire(battle([ABOVE, ABOVE]), 'top', 5)
      .roll(10)
      .pick('Main Computer')
    expect([trip.now.damage, trip.next]).toEqual([{ 'Main Computer': 'Damaged' }, 'angleOfAttack'])
    expect(fire(trip.die(BELOW), 'bottom', 6, 2).next).toBe('costs')
  })

  test('pilot and co-pilot both count against the fighters', () => {
    const trip = battle([SLOT], { crew: [hand('Ada', { piloting: 1 })] })
    expect(move(trip, 'Ada', 'cockpit').do('hold').roll(2).modifier).toBe(-3)
  })

  test('a turret holds one, and the cockpit two', () => {
    expect(() => move(battle([SLOT]), 'Bo', 'top')).toThrow('only one')
    expect(() => move(move(battle([SLOT]), 'Ada', 'cockpit'), 'Bo', 'cockpit')).toThrow('seats two')
  })

  test('a pilot may fire one empty turret, at −1 to both skills', () => {
    const trip = battle([SLOT], { crew: [], levels: { piloting: 3, gunnery: 2 } })
    expect([fire(trip, 'top').modifier, trip.next]).toEqual([1, 'shipTarget'])
    expect(trip.roll(2).modifier).toBe(-2)
    expect(trip.die(SLOT).do('hold').roll(2).modifier).toBe(-3)
  })

  test('and no one may help', () => {
    const trip = battle([SLOT], {
      crew: [hand('Ada', { piloting: 1 })],
      levels: { piloting: 3, gunnery: 2 },
    })
    expect(fire(move(trip, 'Ada', 'cockpit'), 'top').modifier).toBe(1)
    expect(trip.roll(2).modifier).toBe(-2)
  })

  test('holding fire in a turret gives +2, on the next turn only, and does not add up', () => {
    const trip = battle([SLOT]).do('hold').roll(2).die(SLOT).do('hold').roll(2).die(ABOVE)
    expect(fire(trip, 'top').modifier).toBe(2 + 2)
    expect(fire(trip.roll(2).die(ABOVE), 'top').modifier).toBe(2)
  })

  test('there is no preparing in the cockpit', () => {
    expect(fire(battle([SLOT], { crew: [] }).do('hold').roll(2).die(SLOT), 'top').modifier).toBe(-1)
  })

  test('changing station takes a turn in the lounge', () => {
    const trip = battle([SLOT], { crew: [gunners[0]] })
      .do('hold')
      .roll(2)
      .die(SLOT)
    expect(() => move(trip, 'Ada', 'bottom')).toThrow('a turn in the lounge')
    expect(() => move(move(trip, 'Ada', 'lounge'), 'Ada', 'bottom')).toThrow('a turn in the lounge')
    move(trip.do('hold').roll(2).die(SLOT), 'Ada', 'bottom')
    expect(fire(trip, 'bottom').modifier).toBe(2)
    expect(() => move(trip, 'Ada', 'lounge')).toThrow('before any turret fires')
  })

  test('a damaged shield helps only the fighters on its side', () => {
    const shot = (angle) =>
      battle([angle], { damaged: ['Fore Shield'] })
        .do('hold')
        .roll(2).modifier
    expect([shot(SLOT), shot(ASTERN)]).toEqual([-1, -2])
  })

  test('a damaged Sublight Drive gives the fighters +1, and then +2', () => {
    const trip = battle([SLOT, SLOT, SLOT]).do('hold').roll(10).pick('Sublight Drive')
    expect(trip.roll(9).modifier).toBe(-1)
    expect(trip.pick('Sublight Drive').roll(2).modifier).toBe(0)
  })
})
