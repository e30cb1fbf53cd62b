import { contains } from '@shared/base/geometry'
import { withLook } from '@shared/drawing/look'
import { extentOf, figuresOf } from '@shared/drawing/map-drawing'
import { cornersOf } from '@shared/drawing/shapes'
import { drawCard, drawLevel } from '@shared/games/smuggler/drawing/map'
import { newLevel } from '@shared/games/smuggler/model/presets'
import { PRINTING } from '@shared/games/smuggler/print/printing'
import { DEFAULT_OPTIONS } from '@shared/print/options'
import { expect, test } from 'vitest'
import { withMap } from '../../../support/editing'
import { layOutMap } from '../../../support/rulesets'

const level = newLevel()
const diagram = withLook(level, 'diagram')
const drawn = (system, look = 'deck') =>
  drawCard({ id: 'A', x: 0, y: 0, ...system }, undefined, look).shapes
const pathsOf = (shapes) => shapes.flatMap(({ d }) => d ?? [])

test('a chart frames the very systems and names that the diagram has, and no ship', () => {
  const [chart, plain] = [level, diagram].map(drawLevel)
  expect(chart.captions).toEqual(plain.captions)
  expect(chart.cards.map(({ bounds }) => bounds)).toEqual(plain.cards.map(({ bounds }) => bounds))
  const [sky] = chart.deck.figures
  expect(cornersOf(extentOf(figuresOf(plain))).every((it) => contains(sky.bounds, it))).toBe(true)
  expect([chart.deck.rooms, chart.deck.walls, plain.deck]).toEqual([[], [], undefined])
})

test('every kind of system differs from the rest even as black lines', () => {
  const kinds = [
    ...['metropolitan', 'settled', 'wilderness', 'crime'].map((type) => ({ types: [type] })),
    {},
    { types: ['settled', 'crime'] },
    { types: ['settled'], blockade: true },
    { hazard: 'asteroid-belt' },
    { hazard: 'black-holes' },
  ]
  const pictures = kinds.map((kind) => pathsOf(drawn(kind, 'blueprint')).join())
  expect(new Set(pictures).size).toBe(kinds.length)
})

test('a planet’s picture goes by its name, and not by its letter or place', () => {
  const farm = (more) => pathsOf(drawn({ types: ['settled'], name: 'Brannock', ...more }))
  expect(farm({ id: 'Q', x: 90 })).toEqual(farm({}))
  expect(farm({ name: 'Lantern' })).not.toEqual(farm({}))
  const ground = (name) => drawn({ types: ['wilderness'], name })[1].fill
  expect(['Everfrost', 'Dune Sea', 'Justice'].map(ground)).toEqual(['frost', 'sand', 'meadow'])
})

test('only a lane that can be flown glows', () => {
  const links = [{ between: ['A', 'B'] }, { between: ['A', 'C'], state: 'blocked' }]
  const lanes = drawLevel(withMap(level, { links })).links
  expect(lanes.map(({ line }) => line.shapes.some((it) => it.stroke === 'glow'))).toEqual([
    true,
    false,
  ])
})

test('the legend has a spaceport only where the map draws one', () => {
  const meanings = (it) =>
    PRINTING.content(it, DEFAULT_OPTIONS).legend.map(({ meaning }) => meaning)
  expect(meanings(level)).toEqual(['Spaceport', ...meanings(diagram)])
})

test('low ink prints the chart as a blueprint', () => {
  const printed = (it) => layOutMap(it, { lowInk: true }).pages
  expect(printed(level)).toEqual(printed(withLook(level, 'blueprint')))
})

test('the widest map has a sky of modest size', () => {
  const sections = [-20_000, 20_000].map((at, index) => ({ id: 'AB'[index], x: at, y: at }))
  const [sky] = drawLevel(withMap(level, { sections, links: [] })).deck.figures
  expect(JSON.stringify(sky.shapes).length).toBeLessThan(1_000_000)
})
