import { overlap } from '@shared/map/geometry'
import type { Level } from '@shared/rulesets/spaceship47/schema'
import { layOutSheet } from '@shared/rulesets/spaceship47/sheet'
import { LEAST_TEXT, MARGIN, PAPERS, type Page, type Paper } from '@shared/sheet/paper'
import { SheetError } from '@shared/sheet/sheet-error'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { arbitraryLevel } from '../../support/arbitrary-level'
import { levelOf } from '../../support/level'
import { cargoBay, inkOf, textsOn, wordsOn } from './support'

const papers = Object.keys(PAPERS) as Paper[]
const onA4 = (level: Level) => layOutSheet(level, { paper: 'a4' })
const numbered = (stem: string, count: number) =>
  Array.from({ length: count }, (_, index) => `${stem}${index}`)

function outsideMargins(page: Page) {
  const edge = MARGIN - 0.01
  return textsOn(page).filter((text) => {
    const { x, y, width, height } = inkOf(text)
    return x < edge || y < edge || x + width > page.width - edge || y + height > page.height - edge
  })
}

function collisions(page: Page) {
  const texts = textsOn(page).map((shape) => ({ text: shape.text, ink: inkOf(shape) }))
  return texts.flatMap((a, index) =>
    texts.slice(index + 1).flatMap((b) => (overlap(a.ink, b.ink) ? [[a.text, b.text]] : [])),
  )
}

function expectReadable(page: Page) {
  expect(outsideMargins(page)).toEqual([])
  expect(collisions(page)).toEqual([])
  expect(textsOn(page).filter(({ size }) => size < LEAST_TEXT)).toEqual([])
}

describe('the map sheet', () => {
  it.each(papers)('fits Cargo Bay on one readable %s page', (paper) => {
    const { pages, warnings } = layOutSheet(cargoBay, { paper })
    expect(warnings).toEqual([])
    expect(pages).toHaveLength(1)
    expectReadable(pages[0])
  })

  it('has the map in the top two thirds, and the mission in the bottom third', () => {
    const [page] = onA4({ ...cargoBay, heroes: cargoBay.heroes.slice(0, 1) }).pages
    const heightOf = (words: string) => textsOn(page).find(({ text }) => text === words)!.y
    for (const words of ['Airlock', 'M + N', 'Goal'])
      expect(heightOf(words)).toBeLessThan((page.height * 2) / 3)
    for (const words of ['Objective', 'Tracker', 'Enemies'])
      expect(heightOf(words)).toBeGreaterThan((page.height * 2) / 3)
  })

  it('turns the page to suit the map', () => {
    const [wide] = onA4(levelOf({ map: 'A-B-C-D-E-F' })).pages
    const [tall] = onA4(levelOf({ map: 'A-B', sections: { B: { x: 0, y: 300 } } })).pages
    expect([wide.width, wide.height]).toEqual([297, 210])
    expect([tall.width, tall.height]).toEqual([210, 297])
  })

  it.each(papers)('flows long text on to further %s pages, losing no word', (paper) => {
    const [title, briefing, said] = [numbered('t', 300), numbered('b', 3000), numbered('e', 200)]
    const { pages } = layOutSheet(
      {
        ...cargoBay,
        title: title.join(' '),
        briefing: `${briefing.join(' ')}\n${'W'.repeat(400)}`,
        trackers: [{ name: 'Long', limit: 999 }],
        events: said.map((word) => ({ then: [{ say: `- ${word} -` }] })),
      },
      { paper },
    )
    const printed = new Set(wordsOn(...pages).split(' '))
    expect([...title, ...briefing, ...said, '999'].filter((it) => !printed.has(it))).toEqual([])
    expect(wordsOn(pages[1])).toContain(`Page 2 of ${pages.length}`)
    expect(wordsOn(pages[1])).toContain('(continued)')
    for (const page of pages) expect([...outsideMargins(page), ...collisions(page)]).toEqual([])
    pages.slice(1).forEach(expectReadable)
  })

  it('keeps any level within the margins, and warns of any text under 7 pt', () => {
    const drawn = arbitraryLevel.filter(({ map }) => map.sections.length > 0)
    fc.assert(
      fc.property(drawn, fc.constantFrom(...papers), (level, paper) => {
        const { pages, warnings } = layOutSheet(level, { paper })
        expect(pages.flatMap(outsideMargins)).toEqual([])
        const isSmall = pages.flatMap(textsOn).some(({ size }) => size < LEAST_TEXT)
        expect(warnings.some((warning) => warning.includes('under 7 pt'))).toBe(isSmall)
      }),
      { seed: 47, numRuns: 100 },
    )
  })

  it('names the paper that a large map needs, if there is one', () => {
    const spanning = (x: number) => onA4(levelOf({ map: 'A-B', sections: { B: { x } } })).warnings
    expect(spanning(1100)[0]).toMatch(/^On A4 the map's smallest text is 5\.4 pt.* Choose A3 paper/)
    expect(spanning(1600)[0]).toContain('Choose A2 paper')
    expect(spanning(9000)[0]).toContain('No paper is large enough')
  })

  it('warns of what one section would hide', () => {
    expect(onA4(levelOf({ map: 'A-B-C A-C' })).warnings.join()).toContain('A–C behind B')
    const stacked = levelOf({ map: 'A-B', sections: { B: { x: 20 } } })
    expect(onA4(stacked).warnings).toContain('Sections A and B overlap. Move them apart.')
  })

  it('has no boxes for more rounds than anyone would tick', () => {
    const { pages } = onA4({ ...cargoBay, objectives: [{ kind: 'survive', rounds: 100_000 }] })
    expect(pages).toHaveLength(1)
  })

  it('refuses an empty map', () => {
    const empty = { ...cargoBay, map: { sections: [], links: [] } }
    expect(() => onA4(empty)).toThrow(SheetError)
    expect(() => onA4(empty)).toThrow('The map is empty')
  })

  it('refuses to go past 500 pages', () => {
    expect(() => onA4({ ...cargoBay, briefing: 'a\n'.repeat(100_000) })).toThrow('500 pages')
  })
})
