import { grown, overlap } from '@shared/base/geometry'
import { drawCard, floorOf } from '@shared/drawing/card'
import { drawLabel } from '@shared/drawing/scenery'
import { align, distribute, extend, neighbour } from '@shared/level/arrange'
import { describe, expect, test } from 'vitest'
import { levelAt, sectionItems, withMap } from '../../support/editing'

const ALL = sectionItems('A B C')
const scattered = levelAt(
  { A: [0, 0], B: [130, 40], C: [400, 200] },
  { sections: { B: { spaces: 9 } } },
)

describe('align', () => {
  test.each([
    ['left', ({ x }) => x, -30.9],
    ['centre', ({ x, width }) => x + width / 2, 200],
    ['right', ({ x, width }) => x + width, 430.9],
    ['top', ({ y }) => y, -16.7],
    ['middle', ({ y, height }) => y + height / 2, 100],
    ['bottom', ({ y, height }) => y + height, 216.7],
  ] as const)('%s lines up floors of different sizes, once', (alignment, lineOf, line) => {
    const level = align(scattered, ALL, alignment)
    for (const section of level.map.sections) expect(lineOf(floorOf(section))).toBeCloseTo(line)
    expect(align(level, ALL, alignment)).toBe(level)
  })

  test('moves a label too, and nothing unselected', () => {
    const before = withMap(scattered, { labels: [{ text: 'Hold', x: 300, y: 9 }] })
    const { map } = align(before, [...sectionItems('A'), { kind: 'label', id: 0 }], 'left')
    expect(drawLabel(map.labels[0]).bounds.x).toBeCloseTo(-30.9, 0)
    expect(map.sections).toEqual(before.map.sections)
  })
})

test('distribute spaces centres evenly between the outer two', () => {
  const level = distribute(scattered, ALL, 'x')
  expect(level.map.sections.map(({ x, y }) => [x, y])).toEqual([
    [0, 0],
    [200, 40],
    [400, 200],
  ])
  expect(distribute(level, ALL, 'x')).toBe(level)
  expect(distribute(scattered, sectionItems('A B'), 'y')).toBe(scattered)
})

describe('extend', () => {
  test('goes round a square and closes the loop', () => {
    let at = { level: levelAt({ A: [0, 0] }), id: 'A' }
    for (const way of ['right', 'down', 'left', 'up'] as const) at = extend(at.level, at.id, way)
    const { sections, links } = at.level.map
    expect(at.id).toBe('A')
    expect(sections.map(({ id, x, y }) => `${id} ${x} ${y}`)).toEqual([
      'A 0 0',
      'B 100 0',
      'C 100 120',
      'D 0 120',
    ])
    expect(links.map(({ between }) => between.join(''))).toEqual(['AB', 'BC', 'CD', 'DA'])
    expect(extend(at.level, 'A', 'right').level).toBe(at.level)
  })

  test.each(['left', 'right', 'up', 'down'] as const)('steps %s clear of a large card', (way) => {
    const before = levelAt(
      { A: [0, 0] },
      { sections: { A: { spaces: 24, name: 'The great hold' } } },
    )
    const [large, added] = extend(before, 'A', way).level.map.sections.map((it) => drawCard(it))
    expect(overlap(grown(large.bounds, 25), added.bounds)).toBe(false)
  })

  test('refuses a missing section, and the edge of the map', () => {
    expect(() => extend(scattered, 'Z', 'up')).toThrow('There is no section Z.')
    expect(() => extend(levelAt({ A: [19_950, 0] }), 'A', 'right')).toThrow('at most 20,000 mm')
  })
})

test('the neighbour is the one ahead, not a nearer one off to the side', () => {
  const { map } = levelAt({ A: [0, 0], B: [300, 0], C: [5, 120], D: [100, 120] })
  expect(neighbour(map, 'A', 'right')).toBe('B')
  expect(neighbour(map, 'A', 'down')).toBe('C')
  expect(neighbour(map, 'C', 'left')).toBeUndefined()
  expect(neighbour(map, 'Z', 'left')).toBeUndefined()
})
