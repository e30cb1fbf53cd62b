import { figuresOf } from '@shared/drawing/map-drawing'
import * as escape from '@shared/games/escape/edits/clipboard'
import * as spaceship from '@shared/games/spaceship47/edits/clipboard'
import { applyFix, removeItems, rename } from '@shared/games/spaceship47/edits/names'
import { writeCut } from '@shared/level/cut'
import { moveItems } from '@shared/level/element-edits'
import { leaveHalls, makeHall, setHall, withShape } from '@shared/map/room-edits'
import { cornersOf, faultOf, roomIndexOf } from '@shared/map/rooms'
import { RULESETS } from '@shared/registry/rulesets'
import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { reopened, sectionItems, withMap } from '../../support/editing'
import { bytesOf } from '../../support/level'
import { errorsIn, soundLevel } from '../../support/problems'
import {
  findProblems,
  fromClipboard,
  mustStayWithinLimits,
  playRulesOf,
  readCut,
  readLevel,
} from '../../support/rulesets'

/** "0,0 10,0 10,10" */
const corners = (text: string) => text.split(' ').map((it) => it.split(',').map(Number))
const polygon = (text: string) => ({ corners: corners(text) })
const hall = (letters: string, more = {}) => ({ ...more, sections: letters.split(' ') })

/** A, B, C and D are 120 mm apart, in a row from the origin. */
const withRooms = (...rooms) => withMap(soundLevel({ map: 'A-B-C-D' }), { look: 'deck', rooms })
const station = readLevel(readFileSync('scenarios/escape/hollow-moon.s47.json'), 'moon').level
const BOW_TIE = polygon('0,0 100,100 100,0 0,100')

describe('an outline', () => {
  test.each([
    [BOW_TIE, 'crosses itself'],
    [polygon('0,0 100,0 100,100 50,0 0,100'), 'crosses itself'],
    [polygon('0,0 100,0'), 'has fewer than three corners'],
    [polygon('0,0 0,0 100,0 0,0'), 'has fewer than three corners'],
    [{ corners: [] }, 'has fewer than three corners'],
    [polygon('0,0 50,50 100,100'), 'has no area, since its corners are all in line'],
    [
      { shape: 'ellipse', ...polygon('0,0 100,0') },
      'has no area, since its corners are all in line',
    ],
    [{ shape: 'rectangle', ...polygon('0,0') }, 'needs two opposite corners'],
  ])('%j %s, and the level is kept, drawn and played', (room, fault) => {
    const level = withRooms(room)
    expect(reopened(level).map.rooms).toEqual([room])
    expect(errorsIn(level).map(({ message }) => message)).toEqual([
      `The outline of room 1 ${fault}, so it is not drawn.`,
    ])
    expect(playRulesOf(level).blockers(level)).toEqual([])
    expect(cornersOf(room)).toBeUndefined()
  })

  test('may be concave, run either way, and end where it began', () => {
    const room = polygon('0,0 0,100 50,50 100,100 100,0 50,0 0,0')
    expect(faultOf(room)).toBeUndefined()
    expect(cornersOf(room).map(({ x, y }) => [x, y])).toEqual(
      corners('0,0 50,0 100,0 100,100 50,50 0,100'),
    )
  })

  test('holds the sections whose centres lie in it, and the later of two rooms has them', () => {
    const box = polygon('-10,-10 250,200')
    const inRooms = (...rooms) => {
      const { map } = withRooms(...rooms)
      return map.sections.map((it) => roomIndexOf(map, it))
    }
    expect(inRooms({ shape: 'rectangle', ...box })).toEqual([0, 0, 0, -1])
    expect(inRooms({ shape: 'ellipse', ...box })).toEqual([-1, 0, -1, -1])
    expect(inRooms({ shape: 'rectangle', ...box }, hall('C D'))).toEqual([0, 0, 1, 1])
  })

  test('keeps its place and kind as it takes another shape', () => {
    const room = { kind: 'brig', shape: 'rectangle', ...polygon('0,0 100,60') }
    const four = withShape(room, 'polygon')
    expect(four.corners).toEqual(corners('0,0 100,0 100,60 0,60'))
    expect(withShape(withShape(withShape(four, 'ellipse'), 'polygon'), 'rectangle')).toEqual(room)
  })

  test('is not printed on a diagram', () => {
    const far = { shape: 'ellipse', ...polygon('900,900 1200,1200') }
    const figures = (...rooms) =>
      figuresOf(
        RULESETS.spaceship47.drawing.drawLevel(withMap(withRooms(...rooms), { look: 'diagram' })),
      )
    expect(figures(far, hall('A B'))).toEqual(figures())
  })
})

describe('a hall', () => {
  test('takes its sections from any other, and the kind of one that it swallows', () => {
    const level = withRooms(hall('A B'), hall('C', { kind: 'mess' }))
    expect(makeHall(level, new Set('DCB')).map.rooms).toEqual([
      hall('A'),
      hall('B C D', { kind: 'mess' }),
    ])
    const { level: merged, index } = setHall(level, 1, ['C', 'A', 'B'])
    expect([merged.map.rooms, index]).toEqual([[hall('A B C', { kind: 'mess' })], 0])
    expect(leaveHalls(level, 'ABC').map).not.toHaveProperty('rooms')
  })

  test('follows a new letter, and goes with its last section', () => {
    const level = withRooms(hall('B C'))
    expect(rename(level, ['map', 'sections', 1], 'Z').map.rooms).toEqual([hall('Z C')])
    expect(removeItems(level, sectionItems('B')).level.map.rooms).toEqual([hall('C')])
    expect(removeItems(level, sectionItems('B C')).level.map).not.toHaveProperty('rooms')
  })

  test.each([
    ['A B C', [hall('E F G', { kind: 'hold' })]],
    ['B C D', [hall('E F', { kind: 'hold' })]],
    ['C D', []],
  ])('is copied with %s as %j', (letters, added) => {
    const level = withRooms(hall('A B C', { kind: 'hold' }))
    const text = spaceship.copyItems(level, sectionItems(letters))
    const pasted = fromClipboard(spaceship.pasteItems)(level, text, { offset: { x: 0, y: 300 } })
    expect(pasted.level.map.rooms.slice(1)).toEqual(added)
    expect([pasted.level.map.sections[4].y, pasted.notes]).toEqual([300, []])
  })

  test('is copied in Escape too', () => {
    const ids = station.map.sections.slice(0, 2).map(({ id }) => id)
    const level = withMap(station, { rooms: [{ sections: ids }] })
    const text = escape.copyItems(level, sectionItems(ids.join(' ')))
    const { map } = fromClipboard(escape.pasteItems)(level, text, {
      offset: { x: 0, y: 900 },
    }).level
    expect(map.rooms[1].sections).toEqual(map.sections.slice(-2).map(({ id }) => id))
  })

  test.each(['B', 'B C'])('is whole again once %s is cut and pasted', (letters) => {
    const level = withRooms(hall('B C'), { shape: 'ellipse', ...polygon('0,200 90,290') })
    const [items, offset] = [[...sectionItems(letters), { kind: 'room', id: 1 }], { x: 0, y: 500 }]
    const left = removeItems(level, items).level
    const back = spaceship.MOVER.moveBack(readCut(writeCut({ level, items }), left), left, {
      offset,
    })
    expect(back.level.map).toEqual(moveItems(level, items, offset).map)
  })

  test.each([
    [[hall('A Z')], 'Room 1 names “Z”, but there is no such section.'],
    [[hall('Z')], 'Room 1 names “Z”, but there is no such section.'],
    [[hall('A B'), hall('B C')], 'B is in two halls: rooms 1 and 2. Only the later counts.'],
    [[{ kind: 'brig' }], 'Room 1 has neither sections nor corners.'],
    [
      [{ ...hall('A'), ...polygon('0,0 90,0 0,90') }],
      'Room 1 has both corners and a list of sections. Only the corners count.',
    ],
  ])('%j stops no game, and has a fix', (rooms, message) => {
    const level = withRooms(...rooms)
    const errors = errorsIn(level)
    expect(errors.map((it) => it.message)).toEqual([message])
    expect(playRulesOf(level).blockers(level)).toEqual([])
    expect(errorsIn(applyFix(level, errors[0].fix))).toEqual([])
  })

  test('that names a missing space stops no game of Escape', () => {
    const level = withMap(station, { rooms: [hall('ZZZ')] })
    expect(findProblems(level)[0].message).toBe('Room 1 names “ZZZ”, but there is no such space.')
    expect(playRulesOf(level).blockers(level)).toEqual([])
  })
})

describe('a file', () => {
  const read = (level) => readLevel(bytesOf(level), 'a.json').level

  test('may spell kinds, shapes and letters in any case', () => {
    const drawn = polygon('0,0 90,90')
    const level = withRooms(hall('a b', { kind: 'Sick Bay' }), { shape: 'ELLIPSE', ...drawn })
    expect(read(level).map.rooms).toEqual([
      hall('A B', { kind: 'sick bay' }),
      { shape: 'ellipse', ...drawn },
    ])
  })

  test('has the same limits as the editor', () => {
    const many = withRooms(...Array(501).fill(hall('A')))
    expect(() => read(many)).toThrow('over the limit of 500 rooms')
    expect(() => mustStayWithinLimits(withRooms(), many)).toThrow('at most 500 rooms')
    const jagged = { corners: Array.from({ length: 101 }, (_, at) => [at, at ** 2]) }
    expect(() => read(withRooms(jagged))).toThrow('over the limit of 100 corners')
  })

  test('for Smuggler has no rooms', () => {
    const level = withMap(RULESETS.smuggler.newLevel(), { rooms: [hall('A')] })
    expect(() => read(level)).toThrow('`rooms` in `map` is not for Smuggler')
  })
})
