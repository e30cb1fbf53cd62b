import { describe, expect, it } from 'vitest'
import { mapItems } from '../../../../src/shared/drawing/elements'
import { copyItems, pasteItems } from '../../../../src/shared/games/escape/edits/clipboard'
import {
  firstStop,
  layCorridor,
  ledTo,
  ruledTo,
  SPACES,
} from '../../../../src/shared/games/escape/edits/corridor'
import { doorsOf, moveDoor, setDoor } from '../../../../src/shared/games/escape/edits/doors'
import {
  reletterInReadingOrder,
  removeItems,
  rename,
} from '../../../../src/shared/games/escape/edits/names'
import {
  doorItem,
  itemFor,
  movePiece,
  placeChip,
  placeEnemy,
  placeLandmark,
} from '../../../../src/shared/games/escape/edits/pieces'
import { wallIn } from '../../../../src/shared/games/escape/edits/walls'
import { ENEMY_PRESETS, newLevel } from '../../../../src/shared/games/escape/model/presets'
import { pasteItems as pasteInSpaceship47 } from '../../../../src/shared/games/spaceship47/edits/clipboard'
import { newLevel as newSpaceship47 } from '../../../../src/shared/games/spaceship47/model/presets'
import { extend } from '../../../../src/shared/level/arrange'
import { findProblems, fromClipboard, readLevel, writeLevel } from '../../../support/rulesets'

/** Drags through points that are given in spaces. */
function drag(level, ...points) {
  const [first, ...rest] = points.map(([x, y]) => ({ x: 40 * x, y: 40 * y }))
  const trail = rest.reduce(
    (so, point) => ledTo(level.map, so, point),
    [firstStop(level.map, first)],
  )
  return layCorridor(level, trail).level
}
const links = (level) => level.map.links.map(({ between }) => between.join('')).join(' ')
const line = () => drag(newLevel(), [0, 0], [5, 0])

function station() {
  let level = line()
  for (const [landmark, space] of [
    ['start', 'A'],
    ['controlRoom', 'C'],
    ['ship', 'F'],
  ] as const)
    level = placeLandmark(level, landmark, space)
  level = setDoor(setDoor(level, 'E–F', 'hangar'), 'C–D', 'blast')
  level = placeChip(placeChip(placeChip(level, 'blaster', 'B'), 'droid', 'B'), 'computer', 'C')
  level = placeEnemy(level, ENEMY_PRESETS[0], 'E')
  const computers = [{ ...level.computers[0], opens: [['C', 'D']], shutsDown: ['Trooper 1'] }]
  return { ...level, computers } as typeof level
}

describe('a corridor', () => {
  it('keeps straight under an unsteady hand, and shortens when the hand goes back', () => {
    const level = drag(newLevel(), [0.2, -0.3], [2, 0.55], [4, -0.5], [2, 0])
    expect(level.map.sections).toEqual([0, 40, 80].map((x, at) => ({ id: 'ABC'[at], x, y: 0 })))
    expect(links(level)).toBe('AB BC')
  })

  it('joins the spaces that it meets, its own too, and doubles no link', () => {
    expect(links(drag(line(), [1, 0], [1, 1], [2, 1], [2, 0], [3, 0]))).toBe(
      'AB BC CD DE EF BG GH HC',
    )
    expect(links(drag(newLevel(), [0, 0], [1, 0], [1, 1], [0, 1], [0, 0]))).toBe('AB BC CD DA')
    const level = line()
    expect(drag(level, [0, 0], [5, 0])).toBe(level)
  })

  it('can be ruled at an angle, or grown by keys', () => {
    const trail = ruledTo(newLevel().map, { x: 0, y: 0 }, { x: 48, y: 64 })
    expect(layCorridor(newLevel(), trail).level.map.sections[2]).toEqual({ id: 'C', x: 48, y: 64 })
    expect(extend(line(), 'B', 'down', SPACES).level.map.sections[6]).toEqual({
      id: 'G',
      x: 40,
      y: 40,
    })
  })

  it('is walled in once, and a branch cuts its own doorway', () => {
    const walled = wallIn(station())
    expect(walled.map.walls).toHaveLength(4)
    expect(wallIn(walled)).toBe(walled)
    const branched = drag(walled, [1, 0], [1, 2])
    expect(branched.map.walls).toContainEqual([
      [-20, 20],
      [20, 20],
    ])
    expect(findProblems(wallIn(branched))).toEqual([])
  })
})

describe('pieces', () => {
  it('refuses a space that is taken', () => {
    expect(() => placeEnemy(station(), ENEMY_PRESETS[0], 'E')).toThrow('holds one enemy')
    expect(() => movePiece(station(), 'enemies', 0, 'A')).toThrow('start')
    expect(() => placeLandmark(station(), 'ship', 'C')).toThrow('control room already')
    expect(() => moveDoor(station(), 'C–D', 'E–F')).toThrow('has a door')
  })

  it('moves a door with its number and its computer, and leaves its old link open', () => {
    const level = moveDoor(
      { ...station(), blastDoors: [{ link: ['C', 'D'], target: 9 }] },
      'C–D',
      'D–E',
    )
    expect(level.blastDoors).toEqual([{ link: ['D', 'E'], target: 9 }])
    expect(level.computers[0].opens).toEqual([['D', 'E']])
    expect([...doorsOf(setDoor(level, 'A–B', 'hangar'))]).toEqual([
      ['A–B', 'hangar'],
      ['D–E', 'blast'],
    ])
  })

  it('follows a rename and a relettering', () => {
    const renamed = rename(rename(station(), ['enemies', 0], 'Vex'), ['map', 'sections', 2], 'z')
    expect(renamed.computers[0]).toMatchObject({
      space: 'Z',
      opens: [['Z', 'D']],
      shutsDown: ['Vex'],
    })
    expect(() => rename(renamed, ['heroes', 0], 'vex')).toThrow('already taken')
    expect(reletterInReadingOrder(rename(station(), ['map', 'sections', 2], 'z'))).toEqual(
      station(),
    )
  })

  it('deletes whatever cannot stand without a space, and a door without its link', () => {
    const { level, went } = removeItems(station(), [{ kind: 'section', id: 'E' }])
    expect(went).toEqual(expect.arrayContaining(['Trooper 1', 'the hangar door']))
    expect(findProblems(level).map(({ code }) => code)).not.toContain('missing-reference')
    const opened = removeItems(station(), [doorItem('C–D')]).level
    expect([links(opened), opened.blastDoors, opened.computers[0].opens]).toEqual([
      links(station()),
      [],
      undefined,
    ])
  })
})

describe('the clipboard', () => {
  const everything = copyItems(station(), mapItems(station().map))!

  it('brings a whole station into an empty level', () => {
    expect(
      fromClipboard(pasteItems)(newLevel(), everything, { offset: { x: 0, y: 0 } }).level,
    ).toEqual(station())
  })

  it('pastes under fresh letters and names, and keeps the level’s own places', () => {
    const { level, notes } = fromClipboard(pasteItems)(station(), everything, {
      offset: { x: 0, y: 80 },
    })
    expect(level.computers[1]).toMatchObject({
      space: 'I',
      opens: [['I', 'J']],
      shutsDown: ['Trooper 2'],
    })
    expect(notes).toEqual(['The level keeps its own start, control room, ship and hangar door.'])
    expect(readLevel(new TextEncoder().encode(writeLevel(level)), 'x').level).toMatchObject(level)
  })

  it('puts a lone enemy on the nearest free space', () => {
    const copy = copyItems(station(), [itemFor(station(), 'enemies', 0)])!
    const { level } = fromClipboard(pasteItems)(station(), copy, { centre: { x: 155, y: 0 } })
    expect(level.enemies[1]).toMatchObject({ name: 'Trooper 2', space: 'D' })
    expect(() => fromClipboard(pasteItems)(newLevel(), copy, { centre: { x: 0, y: 0 } })).toThrow(
      'no free space',
    )
  })

  it('refuses to cross between rulesets', () => {
    expect(() =>
      fromClipboard(pasteInSpaceship47)(newSpaceship47(), everything, { centre: { x: 0, y: 0 } }),
    ).toThrow('What was copied is for Escape, and this level is for Spaceship 47.')
  })
})
