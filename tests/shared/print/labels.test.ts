import { contains, overlap, passage, segmentsOf } from '@shared/base/geometry'
import { drawCard } from '@shared/drawing/card'
import { withLabelsClear } from '@shared/drawing/clear-labels'
import { drawMap } from '@shared/drawing/map-drawing'
import { describe, expect, it } from 'vitest'
import { levelOf } from '../../support/level'
import { layOutSheet } from '../../support/rulesets'
import { sampleLevels, inkOf } from './support'

const wordsOf = (figure) => (figure?.shapes ?? []).filter(({ kind }) => kind === 'text')

/** The words that touch a card, another link or other words. */
function touching({ cards, links, labels }) {
  const words = [
    ...links.flatMap((link) => wordsOf(link.signs).map((shape) => ({ shape, link }))),
    ...labels.flatMap(wordsOf).map((shape) => ({ shape })),
  ]
  return words
    .filter(({ shape, link }) => {
      const ink = inkOf(shape)
      const crossing = links
        .filter((it) => it !== link || !shape.bold)
        .flatMap(({ path }) => segmentsOf(path))
      return (
        cards.some(({ bounds }) => overlap(bounds, ink)) ||
        crossing.some(([a, b]) => passage(a, b, ink)) ||
        words.some((other) => other.shape !== shape && overlap(inkOf(other.shape), ink))
      )
    })
    .map(({ shape }) => shape.text)
}

const cleared = (map) => withLabelsClear(map, drawMap(map), []).drawing

describe('labels on a printed map', () => {
  it.each(sampleLevels)('touch nothing in $title', ({ map }) => {
    expect(touching(cleared(map))).toEqual([])
  })

  it('move along two links that cross, and off a section', () => {
    const { map } = levelOf({
      map: 'A-B C-D',
      sections: { B: { x: 240, y: 240 }, C: { x: 240, y: 0 }, D: { x: 0, y: 240 } },
      links: { 'A-B': { physique: 2, label: 'rope' }, 'C-D': { physique: 3, label: 'long pipe' } },
    })
    const labelled = { ...map, labels: [{ text: 'Bridge', x: 40, y: -20 }] }
    expect(touching(drawMap(labelled))).toEqual(expect.arrayContaining(['(2)', '(3)', 'Bridge']))
    expect(touching(cleared(labelled))).toEqual([])
  })

  it('are named in a warning where there is no room', () => {
    const level = levelOf({
      map: 'A-B',
      sections: { B: { x: 68 } },
      links: { 'A-B': { physique: 2 } },
    })
    const map = { ...level.map, labels: [{ text: 'Buried', x: 0, y: 0 }] }
    expect(
      layOutSheet({ ...level, map, objectives: [{ kind: 'survive', rounds: 1 }] }, {}).warnings,
    ).toEqual([
      expect.stringContaining('no clear room for the difficulty, door or label on A–B'),
      expect.stringContaining('no clear room for “Buried”'),
    ])
  })

  it.each(['Decontamination', 'W'.repeat(40), 'Anti-gravitational lab'])(
    'keep the name %s on its card',
    (name) => {
      const card = drawCard({ id: 'A', name, x: 0, y: 0, spaces: 1 })
      const lines = wordsOf(card).slice(1)
      for (const { x, y, width, height } of lines.map(inkOf))
        expect(
          contains(card.bounds, { x, y }) && contains(card.bounds, { x: x + width, y: y + height }),
        ).toBe(true)
      const texts = lines.map(({ text }) => text)
      expect(texts[0]).toMatch(/-$/)
      expect(texts.join('').replace(/[- ]/g, '')).toBe(name.replace(/[- ]/g, ''))
    },
  )
})
