import { moveItems, withoutItems } from '@shared/level/element-edits'
import { addSection } from '@shared/level/section-kit'
import { addLink, toggleBeam, toggleTarget } from '@shared/map/edits'
import { expect, test } from 'vitest'
import { sectionItems, withMap } from '../../support/editing'
import { levelOf } from '../../support/level'

const level = levelOf()

test('a new section takes the first free letter, at a place that a file can hold', () => {
  const { map } = addSection(levelOf({ map: 'A C' }), { x: 10.26, y: -0.01 }, 'C')
  expect(map.sections[2]).toEqual({ id: 'B', x: 10.3, y: 0, spaces: 2 })
  expect(map.links).toEqual([{ between: ['C', 'B'] }])
  expect(() => addSection(level, { x: 20_001, y: 0 })).toThrow('at most 20,000 mm')
})

test('a link is never doubled, nor made to itself or to nothing', () => {
  expect(addLink(level, 'B', 'A')).toBe(level)
  expect(addLink(level, 'A', 'A')).toBe(level)
  expect(() => addLink(level, 'A', 'Z')).toThrow('There is no section Z.')
})

test('targets toggle, in letter order', () => {
  const both = toggleTarget(toggleTarget(level, 'A', 'C'), 'A', 'B')
  expect(both.map.sections[0].targets).toEqual(['B', 'C'])
  expect(toggleTarget(toggleTarget(both, 'A', 'C'), 'A', 'B')).toStrictEqual(level)
})

test('a beam entry grows, and goes when it is empty', () => {
  const one = toggleBeam(level, 'A', 0, 'C')
  expect(toggleBeam(toggleBeam(one, 'A', 0, 'B'), 'A', 5, 'C').map.sections[0].beams).toEqual([
    ['C', 'B'],
    ['C'],
  ])
  expect(toggleBeam(one, 'A', 0, 'C')).toStrictEqual(level)
})

test('a section cannot list itself or a missing one, but can be rid of them', () => {
  expect(toggleTarget(level, 'A', 'A')).toBe(level)
  expect(toggleBeam(level, 'A', 0, 'A')).toBe(level)
  expect(() => toggleTarget(level, 'Z', 'A')).toThrow('There is no section Z.')
  const broken = levelOf({ sections: { A: { targets: ['Z'], beams: [['A']] } } })
  expect(toggleBeam(toggleTarget(broken, 'A', 'Z'), 'A', 0, 'A')).toStrictEqual(level)
})

test('bends move only with both ends of their link', () => {
  const bent = levelOf({ links: { 'A-B': { via: [[60, 60]] }, 'B-C': { via: [[180, 60]] } } })
  const { map } = moveItems(bent, sectionItems('A B'), { x: 5, y: 0 })
  expect(map.sections.map(({ x }) => x)).toEqual([5, 125, 240])
  expect(map.links.map(({ via }) => via)).toEqual([[[65, 60]], [[180, 60]]])
  expect(moveItems(bent, [{ kind: 'link', id: 'A–B' }], { x: 5, y: 0 })).toBe(bent)
})

test('of two sections with one letter only the last is deleted, and an emptied list goes', () => {
  const { sections } = level.map
  const { map } = withMap(level, {
    sections: [...sections, { ...sections[0], x: 9 }],
    labels: [{ text: 'Hold', x: 0, y: 0 }],
  })
  expect(withoutItems(map, [...sectionItems('A'), { kind: 'label', id: 0 }])).toStrictEqual(
    level.map,
  )
})
