import { fightSpaces } from '@shared/games/escape/engine/play'
import { describe, expect, test } from 'vitest'
import { carrying, corridor, play, shotBy, trooper } from './corridor'

/** A second way from A to C, through X. */
const LOOP = {
  sections: [{ id: 'X', x: 40, y: 40 }],
  links: [{ between: ['A', 'X'] }, { between: ['X', 'C'] }],
}

describe('moving', () => {
  test('a walk is one die, and a run adds 2', () => {
    expect(play(corridor()).labels).toEqual(['Walk', 'Run'])
    expect(play(corridor(), 'walk 3').ends).toEqual(['D'])
    expect(play(corridor(), 'run 3').ends).toEqual(['F'])
    expect(play(corridor(), 'run 3', 'move F').hero.space).toBe('F')
  })

  test('the whole roll is used, with no space entered twice', () => {
    expect(play(corridor({ start: 'E' }), 'walk 2').ends).toEqual(['C', 'G'])
    expect(() => play(corridor(), 'walk 3', 'move B')).toThrow(
      'A move of 3 spaces cannot end on B. Wren can reach D.',
    )
  })

  test('a house rule lets a move stop short', () => {
    expect(play(corridor({ houseRules: { stopShort: true } }), 'walk 3').ends).toEqual([
      'B',
      'C',
      'D',
    ])
  })

  test('a move may end early at a dead end, the control room, the ship or a droid', () => {
    expect(play(corridor({ start: 'B' }), 'walk 4').ends).toEqual(['A', 'F'])
    expect(play(corridor({ controlRoom: 'B', ship: 'D' }), 'walk 6').ends).toEqual(['B', 'D', 'G'])
    expect(play(corridor({ droids: [{ space: 'D' }] }), 'walk 6').ends).toEqual([
      'C',
      'D',
      'E',
      'G',
    ])
  })

  test('enemies, closed doors and one-way links bar the way', () => {
    const guarded = corridor({ enemies: [trooper('D')] })
    expect(play(guarded, 'walk 6').ends).toEqual(['C'])
    expect(() => play(guarded, 'walk 3', 'move D')).toThrow('Trooper is standing on D.')
    expect(play(corridor({ doors: ['BC'] }), 'walk 6').ends).toEqual(['B'])
    const chute = { ...LOOP, links: [{ between: ['X', 'A'], oneWay: true }] }
    expect(play(corridor({ map: chute }), 'walk 1').ends).toEqual(['B'])
  })

  test('a Hero with nowhere to go stays, which can start a fight', () => {
    const level = corridor({ enemies: [trooper('B')] })
    expect(play(level).labels).toEqual(['Stay here'])
    expect(play(level, 'wait').phase).toBe('initiative')
    expect(() => play(corridor(), 'wait')).toThrow('only when there is nowhere to go')
  })

  test('a map on which every space is linked to every other can still be walked', () => {
    const sections = Array.from({ length: 60 }, (_, at) => ({ id: `${at}`, x: at, y: 0 }))
    const links = sections.flatMap((a, at) =>
      sections.slice(0, at).map((b) => ({ between: [a.id, b.id] })),
    )
    const level = {
      ...corridor({ start: '0', controlRoom: '1', ship: '2' }),
      map: { sections, links },
    }
    expect(play(level, 'run 6').ends.length).toBeGreaterThan(50)
  })
})

describe('weapons', () => {
  const items = [
    { kind: 'blaster', space: 'B' },
    { kind: 'sabre', space: 'C' },
  ]

  test('are picked up by passing or stopping', () => {
    const after = play(corridor({ items }), 'walk 2', 'move C')
    expect(after.hero).toMatchObject({ blaster: true, sabre: true })
    expect(after.items).toEqual([])
  })

  test('cannot be used before then', () => {
    const level = corridor({ enemies: [trooper('C')] })
    expect(play(level, shotBy()).labels).toEqual(['Flee or move'])
    expect(() => play(level, shotBy(), 'shoot Trooper')).toThrow('must pick up a blaster first')
    expect(() => play(level, shotBy(), 'strike Trooper')).toThrow('must pick up a sabre first')
  })

  test('decide between two paths to one space', () => {
    for (const [good, poor] of ['BX', 'XB']) {
      const items = [
        { kind: 'medpac', space: poor },
        { kind: 'sabre', space: good },
      ]
      expect(play(corridor({ map: LOOP, items }), 'walk 2', 'move C').hero).toMatchObject({
        sabre: true,
        medpacs: 0,
      })
    }
  })

  test('are left lying by a Hero who has one', () => {
    const level = corridor({ items: [...carrying('blaster'), items[0]] })
    expect(play(level, 'walk 1', 'move B').items).toEqual([items[0]])
  })
})

describe('the way out', () => {
  const level = corridor({ start: 'C', controlRoom: 'A', hangarDoor: ['D', 'E'], ship: 'F' })

  test('stopping in the control room opens the hangar door, and the ship then wins', () => {
    expect(play(level, 'walk 6').ends).toEqual(['A', 'D'])
    expect(play(level, 'walk 2', 'move A').openedDoors).toEqual(['D–E'])
    const end = play(level, 'walk 2', 'move A', 'walk 6', 'move F')
    expect([end.outcome, end.prompt, end.offers]).toEqual(['won', 'Wren has escaped!', []])
    expect(() => play(level, 'walk 2', 'move A', 'walk 6', 'move F', 'walk')).toThrow(
      'The game is over.',
    )
  })

  test('the ship is no use before the control room, and passing through that does nothing', () => {
    const open = corridor({ controlRoom: 'B', ship: 'D' })
    expect(play(open, 'walk 3', 'move D')).toMatchObject({
      outcome: 'playing',
      controlRoomReached: false,
    })
  })

  test('without the house rule, boarding comes before any fight', () => {
    const watched = corridor({ controlRoom: 'B', ship: 'F', enemies: [trooper('G')] })
    expect(
      play({ ...watched, houseRules: undefined }, 'walk 1', 'move B', 'run 2', 'move F').outcome,
    ).toBe('won')
  })
})

describe('where a fight starts', () => {
  const side = { sections: [{ id: 'X', x: 120, y: 40 }], links: [{ between: ['D', 'X'] }] }
  const level = corridor({ map: side, enemies: [trooper('X')] })

  test('at the end of a move, within 3 spaces', () => {
    expect(play(level, 'walk 1', 'move B').prompt).toBe(
      'Wren meets Trooper: roll two dice to see who goes first.',
    )
    expect(play(level, 'walk 6', 'move G').phase).toBe('choose')
    expect(play(level, 'walk 1').offers[0].fights).toEqual(['Trooper'])
    expect(fightSpaces(level, 'Trooper').map((it) => it.space + it.distance)).toEqual([
      'D1',
      'C2',
      'E2',
      'B3',
      'F3',
    ])
  })

  test('not through a wall', () => {
    const walled = corridor({
      ...level,
      map: {
        ...side,
        walls: [
          [
            [0, 20],
            [100, 20],
          ],
        ],
      },
    })
    expect(play(walled, 'walk 1', 'move B').phase).toBe('choose')
    expect(fightSpaces(walled, 0).map(({ space }) => space)).toEqual(['D', 'E', 'F'])
  })

  test('not through a closed door, even where there is a way round', () => {
    const parts = { map: LOOP, enemies: [trooper('C')], start: 'X' }
    expect(play(corridor(parts), 'walk 2', 'move B').phase).toBe('initiative')
    expect(play(corridor({ ...parts, doors: ['BC'] }), 'walk 2', 'move B').phase).toBe('choose')
    expect(play(corridor({ ...parts, hangarDoor: ['B', 'C'] }), 'walk 2', 'move B').phase).toBe(
      'choose',
    )
  })
})
