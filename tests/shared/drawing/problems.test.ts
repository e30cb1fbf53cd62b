import { drawMap } from '@shared/drawing/map-drawing'
import { layoutWarnings } from '@shared/drawing/problems'
import { expect, test } from 'vitest'

// A mark as intended holds the card's letter, and would stop matching if another were named.
test('a link through two cards names the one that the first release named', () => {
  const sections = Object.entries({ A: 0, B: 400, Far: 180, Near: 90 }).map(([id, x]) => ({
    id,
    x,
    y: 60,
  }))
  const found = layoutWarnings(drawMap({ sections, links: [{ between: ['A', 'B'] }] }))
  expect(found.map(({ subject }) => subject)).toEqual([{ section: 'Near', link: ['A', 'B'] }])
})
