import { around, overlap, passage } from '@shared/base/geometry'
import { drawLevel } from '@shared/games/smuggler/drawing/map'
import { DISC } from '@shared/games/smuggler/drawing/signs'
import { newLevel } from '@shared/games/smuggler/model/presets'
import { readFileSync } from 'node:fs'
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

/** A new scenario, with one more system as its finish. */
function extended() {
  const level = newLevel()
  level.map.sections.push({ id: 'K', name: 'Knave’s End', x: 290, y: 170, types: ['settled'] })
  level.map.links.push({ between: ['J', 'K'] })
  level.goal.endAt = 'K'
  return level
}

const figuresFor = ({ map }) =>
  map.sections.map((_, section) => ({ section, text: '38%', paint: 'accent' }))

it.each([1.25, 1.5, 2])(
  'text at scale %d is no smaller than at 100%, though the map is',
  (scale) => {
    for (const it of [extended(), level]) {
      const [{ captionsOn }, badges] = [drawLevel(it), figuresFor(it)]
      const pixels = (zoom, scale) =>
        captionsOn({ zoom, scale, badges })
          .flatMap(textsOf)
          .map(({ size }) => size * zoom)
      const usual = Math.max(...pixels(1.9, 1))
      for (const zoom of [0.7, 1, 1.3, 1.57, 1.9]) {
        expect(Math.min(...pixels(zoom, scale))).toBeGreaterThan(usual - 0.01)
        const words = captionsOn({ zoom, scale, badges }).map(wordsOf)
        expect(words.filter((it) => it.includes('38%'))).toHaveLength(badges.length)
      }
    }
  },
)

it('puts the top row’s names above it, clear of the lanes, on screen and on paper', () => {
  const level = extended()
  const { captions, captionsOn, links } = drawLevel(level)
  for (const plates of [captions!, captionsOn({ zoom: 1.9, scale: 1, badges: figuresFor(level) })])
    for (const name of ['Dunmarrow', 'Isketh', 'Halcyon Deep']) {
      const { bounds } = plates.find((it) => wordsOf(it).includes(name))!
      expect(links.filter((it) => passage(it!.path[0], it!.path[1], bounds))).toEqual([])
    }
})

it('prints names clear of each other, and in full even where there is no room', () => {
  expectClear(drawing.captions)
  const level = newLevel()
  const withSystems = (sections) => drawLevel({ ...level, map: { sections, links: [] } }).captions!
  const [a, b] = withSystems(
    level.map.sections.slice(0, 2).map((it, at) => ({ ...it, x: 36 * at })),
  )
  expect(overlap(a.bounds, b.bounds)).toBe(false)
  const heap = withSystems(level.map.sections.map((it) => ({ ...it, x: 0, y: 0 })))
  expect(heap).toHaveLength(level.map.sections.length)
  expect(heap.map(wordsOf)).toContain('C Cinder Quay Settled, Crime 2')
})

it('takes no detail from the other names when a system’s handles crowd its own', () => {
  const level = extended()
  const wordsWith = (taken) =>
    drawLevel(level).captionsOn({ zoom: 1.9, scale: 1, taken }).map(wordsOf)
  const usual = wordsWith([])
  expect(usual).toContain('D Dunmarrow Settled 2')
  for (const { x, y, name } of level.map.sections) {
    const handles = [-21, 21].flatMap((by) => [
      around({ x: x + by, y }, 10),
      around({ x, y: y + by }, 10),
    ])
    const words = wordsWith(handles)
    expect(words.join()).toContain(name)
    expect(usual.filter((it) => !words.includes(it) && !it.includes(name!))).toEqual([])
  }
})
