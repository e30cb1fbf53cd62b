import { describe, expect, test } from 'vitest'
import { act, play } from '../../../../support/table'

const pair = { Ines: {}, Bongo: {} }
const crates = { 'A-B': { physique: 5 } }

describe('a move', () => {
  test('goes along one link, without a roll', () => {
    const game = play().move('Ines', 'B')
    expect([game.where('Ines'), game.pools]).toEqual(['B', []])
  })

  test('is made once a round by each Hero, in any order', () => {
    const game = play({ heroes: pair }).move('Bongo', 'B').move('Ines', 'B')
    expect(() => game.move('Bongo', 'C')).toThrow('Bongo has already moved this round.')
    expect(game.endRound().move('Bongo', 'C').where('Bongo')).toBe('C')
  })

  test('frees a space for the next Hero', () => {
    const game = play({ sections: { B: { spaces: 1 } }, allies: { Doc: { section: 'B' } } })
    expect(() => game.move('Ines', 'B')).toThrow('B has no free space.')
    expect(game.move('Doc', 'C').move('Ines', 'B').where('Ines')).toBe('B')
  })

  test.each([
    ['C', {}, 'No link joins A to C.'],
    ['A', {}, 'Ines is already in A.'],
    ['Z', {}, 'There is no section “Z”.'],
    ['B', { links: { 'A-B': { state: 'closed' } } }, 'The door between A and B is closed.'],
    ['B', { links: { 'A-B': { state: 'blocked' } } }, 'The way between A and B is blocked.'],
    ['B', { map: 'B-A', links: { 'B-A': { oneWay: true } } }, 'The link is one-way, from B to A.'],
    ['C', { sections: { A: { targets: ['C'] } } }, 'No link joins A to C.'],
  ])('to %s on %j is refused', (to, sketch, reason) => {
    expect(() => play(sketch).move('Ines', to)).toThrow(reason)
  })

  test('is refused in the Action phase', () => {
    expect(() => act().move('Ines', 'B')).toThrow('The Movement phase is over for this round.')
  })

  test('is refused to anyone but a Hero on the map', () => {
    const game = play(
      {
        heroes: { ...pair, Tovak: {} },
        allies: { Doc: { section: 'A', reserve: true } },
        enemies: { Foe: { section: 'C' } },
        events: [{ then: [{ remove: 'Bongo' }] }],
      },
      { party: ['Ines', 'Bongo'] },
    )
    expect(() => game.move('Bongo', 'B')).toThrow('Bongo is defeated.')
    expect(() => game.move('Doc', 'B')).toThrow('Doc has not arrived yet.')
    expect(() => game.move('Tovak', 'B')).toThrow('No Hero called “Tovak” is in this game.')
    expect(() => game.move('Foe', 'B')).toThrow('No Hero called “Foe” is in this game.')
  })
})

describe('a link with a difficulty', () => {
  test('takes a roll of Physique against that many red dice, either way', () => {
    const game = play({ links: crates }).move('Ines', 'B', 'success')
    expect([game.where('Ines'), game.pools]).toEqual(['B', [{ black: 2, white: 0, red: 5 }]])
    expect(game.endRound().move('Ines', 'A').pools).toEqual([{ black: 2, white: 0, red: 5 }])
  })

  test('leaves a Hero who fails unharmed, with the move spent', () => {
    const game = play({ links: crates }).move('Ines', 'B', 'failure')
    expect([game.where('Ines'), game.wounds, game.destinations('Ines')]).toEqual(['A', {}, []])
  })

  test.each([
    [{ species: 'Chimpanzee' }, 0],
    [{ abilities: ['sure-footed'] }, 0],
    [{ profession: 'Scout' }, 0],
    [{ abilities: ['scouting'] }, 0],
    [{ species: 'Chimpanzee', profession: 'Scout', abilities: [] }, 1],
    [{ species: 'Human', profession: 'Doctor' }, 1],
  ])('costs %j %i rolls', (Ines, rolls) => {
    const game = play({ links: crates, heroes: { Ines } }).move('Ines', 'B', 'success')
    expect(game.pools).toHaveLength(rolls)
    expect(game.where('Ines')).toBe('B')
  })
})

describe('a Scout', () => {
  const scouting = {
    map: 'A-B-C-D',
    sections: { A: { targets: ['A', 'B', 'C'], beams: [['D']] } },
    heroes: { Ines: { profession: 'Scout' } },
  }

  test('may move to any other section that it can target', () => {
    expect(play(scouting).destinations('Ines')).toEqual(['B', 'C'])
    expect(play(scouting).move('Ines', 'C').where('Ines')).toBe('C')
    expect(() => play(scouting).move('Ines', 'D')).toThrow(
      'D is neither joined to A nor in its target list.',
    )
  })

  test('still needs a free space', () => {
    const game = play({
      ...scouting,
      sections: { ...scouting.sections, C: { spaces: 1 } },
      enemies: { Foe: { section: 'C' } },
    })
    expect(() => game.move('Ines', 'C')).toThrow('C has no free space.')
  })

  test.each([
    { links: { 'A-B': { state: 'blocked' } } },
    { links: { 'A-B': { state: 'closed' } } },
    { map: 'A B-A B-C-D', links: { 'B-A': { oneWay: true } } },
  ])('cannot get round the two sections’ own link in %j', (barrier) => {
    expect(play({ ...scouting, ...barrier }).destinations('Ines')).toEqual(['C'])
  })

  test('with `scoutRolls`, rolls only where the two sections share a hard link', () => {
    const sketch = { ...scouting, links: crates, houseRules: { scoutRolls: true } }
    expect(play(sketch).move('Ines', 'B').pools).toEqual([{ black: 2, white: 0, red: 5 }])
    expect(play(sketch).move('Ines', 'C').pools).toEqual([])
  })

  test('who is also sure-footed never rolls', () => {
    const heroes = { Ines: { profession: 'Scout', species: 'Chimpanzee' } }
    const game = play({ heroes, links: crates, houseRules: { scoutRolls: true } })
    expect(game.move('Ines', 'B').pools).toEqual([])
  })
})
