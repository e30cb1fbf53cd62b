import { readFileSync } from 'node:fs'
import { around, overlap } from '@shared/map/geometry'
import { drawLevel } from '@shared/rulesets/smuggler/drawing'
import { DISC } from '@shared/rulesets/smuggler/signs'
import { expect, it } from 'vitest'

const level = JSON.parse(readFileSync('scenarios/smuggler/the-blockade.s47.json', 'utf8'))
const systems = level.map.sections
const drawing = drawLevel(level)

const textsOf = ({ shapes }) => shapes.filter(({ kind }) => kind === 'text')
const wordsOf = (plate) =>
  textsOf(plate)
    .map(({ text }) => text)
    .join(' ')

function expectClear(plates, taken = []) {
  const areas = plates.map(({ bounds }) => bounds)
  const others = [...areas, ...taken, ...systems.map((it) => around(it, DISC))]
  expect(areas.filter((a) => others.some((b) => a !== b && overlap(a, b)))).toEqual([])
}

it.each([
  [0.8, 2],
  [1, 1.5],
  [1.1, 1],
  [1.4, 1],
  [4, 2],
])('at zoom %d and scale %d, every name and figure is readable and clear', (zoom, scale) => {
  const badges = systems.map((_, section) => ({ section, text: '100%', paint: 'accent' }))
  const ship = around({ x: systems[0].x + 21, y: systems[0].y }, 20)
  const plates = drawing.captionsOn({ zoom, scale, badges, taken: [ship] })
  expectClear(plates, [ship])
  for (const { name } of systems)
    expect(plates.map(wordsOf)).toContainEqual(expect.stringMatching(`${name}.*100%`))
  for (const { size } of plates.flatMap(textsOf)) expect(size * zoom).toBeGreaterThan(9.99)
})

it('names a selected system beyond its handles', () => {
  const { x, y } = systems[1]
  const taken = [-24, 24].flatMap((by) => [
    around({ x: x + by, y }, 13),
    around({ x, y: y + by }, 13),
  ])
  const plates = drawing.captionsOn({ zoom: 1.4, scale: 1, taken })
  expectClear(plates, taken)
  expect(plates.map(wordsOf)).toContain('B Brannock Start')
})

it('says less as the map gets smaller, down to letters and then nothing', () => {
  const wordsAt = (zoom) => drawing.captionsOn({ zoom, scale: 1 }).map(wordsOf)
  expect(wordsAt(2)).toContain('D Dunmarrow Settled 1 Deliver Blockade')
  expect(wordsAt(1.3)).toContain('D Dunmarrow Deliver Blockade')
  expect(wordsAt(0.8)).toContain('D Dunmarrow')
  expect(wordsAt(0.4)).toContain('D')
  expectClear(drawing.captionsOn({ zoom: 0.4, scale: 1 }))
  expect(wordsAt(0.2)).toEqual([])
})
