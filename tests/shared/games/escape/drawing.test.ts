import { around, contains, overlap } from '@shared/base/geometry'
import type { Text } from '@shared/drawing/shapes'
import { drawLevel, levelFigures, spaceLabels } from '@shared/games/escape/drawing/map'
import { drawFightBadge } from '@shared/games/escape/drawing/signs'
import { expect, test } from 'vitest'
import { inkOf } from '../../print/support'
import { boss, carrying, corridor, trooper } from './corridor'

const level = corridor(
  {
    hangarDoor: ['G', 'H'],
    enemies: [trooper('C'), boss('D')],
    items: [...carrying('blaster', 'sabre', 'medpac'), { kind: 'sabre', space: 'B' }],
    droids: [{ space: 'C', repair: 4 }],
  },
  8,
)
const figures = levelFigures(level)
const lettered = (id: string) =>
  figures.flatMap(({ shapes }, layer) =>
    shapes
      .filter((shape): shape is Text => shape.kind === 'text' && shape.text === id)
      .map((text) => ({ text, layer })),
  )

test.each([...'ABCDEFGH'])('the letter %s is drawn once, with nothing over it', (id) => {
  expect(lettered(id)).toHaveLength(1)
  const [{ text, layer }] = lettered(id)
  expect(figures.slice(layer + 1).filter(({ bounds }) => overlap(bounds, inkOf(text)))).toEqual([])
})

test('a letter is dark and bold, and fills an empty space', () => {
  expect(lettered('E')[0].text).toMatchObject({ size: 14, fill: 'ink', bold: true })
  expect(lettered('C')[0].text).toMatchObject({ size: 8.5, fill: 'ink', bold: true })
})

test('tags and captions clear the walls of a corridor 36 mm wide, and the fight badge', () => {
  const labels = spaceLabels(level, drawLevel(level))
  expect(labels).toHaveLength(6 + 3)
  for (const { bounds } of labels) {
    const { x, y, width, height } = bounds
    const centre = { x: 40 * Math.round((x + width / 2) / 40), y: 0 }
    // A wall is 3.5 thick, and 0.5 is left each side.
    const floor = around(centre, 36 - 3.5 - 1)
    expect(contains(floor, { x, y }) && contains(floor, { x: x + width, y: y + height })).toBe(true)
    expect(overlap(bounds, drawFightBadge('×2', centre).bounds)).toBe(false)
  }
})
