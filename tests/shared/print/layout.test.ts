import { withLook } from '@shared/drawing/look'
import type { Level } from '@shared/games/spaceship47/model/schema'
import { LAYOUTS, ORIENTATIONS } from '@shared/print/options'
import { LEAST_TEXT, PAPERS, POINT, SheetError, type Page, type Paper } from '@shared/print/paper'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { arbitraryLevel } from '../../support/generated/arbitrary-level'
import { levelAt } from '../../support/editing'
import { levelOf } from '../../support/level'
import { ONE_PIXEL } from '../../support/pictures'
import { layOutSheet } from '../../support/rulesets'
import { collisions, expectReadable, numbered, outsideMargins } from './readable'
import { sampleLevels, cargoBay, textsOn, wordsOn } from './support'

const papers = Object.keys(PAPERS) as Paper[]
const small = withLook(
  levelOf({ map: 'A-B', objectives: [{ kind: 'survive', rounds: 1 }] }),
  'deck',
)
const onA4 = (level: Level) => layOutSheet(level, { paper: 'a4' })

describe('the map sheet', () => {
  it.each(papers)('fits Cargo Bay on one readable %s page', (paper) => {
    const { pages, warnings } = layOutSheet(cargoBay, { paper })
    expect(warnings).toEqual([])
    expect(pages).toHaveLength(1)
    expectReadable(pages[0])
  })

  it('puts the enemies last on a single page', () => {
    const { pages } = layOutSheet(sampleLevels[0], { paper: 'a3' })
    expect(pages).toHaveLength(1)
    const last = textsOn(pages[0]).findLast(({ text }) => text.startsWith('Tactic'))!
    expect(last.y).toBeGreaterThan((pages[0].height * 2) / 3)
  })

  it.each(sampleLevels)('sets $title as a diagram with nothing crowded or small', (level) => {
    const { pages, warnings } = onA4(withLook(level, 'diagram'))
    expect(warnings).toEqual([])
    expect(pages.length).toBeLessThanOrEqual(2)
    pages.forEach(expectReadable)
  })

  describe('of a small level', () => {
    const { map } = levelOf({ map: 'A-B-C', sections: { C: { x: 120, y: 240 } } })
    const withNotes = (count: number) => {
      const note = numbered('n', count).join(' ')
      const sections = map.sections.map((it, index) => (index === 0 ? { ...it, note } : it))
      return layOutSheet(
        { ...levelOf({ map: 'A' }), map: { ...map, sections } },
        { orientation: 'portrait' },
      ).pages
    }
    const letterOn = ([page]: Page[]) => textsOn(page).find(({ text }) => text === 'B')!.size

    it('shrinks its map a little to stay on one page', () => {
      const pages = withNotes(400)
      expect(pages).toHaveLength(1)
      expectReadable(pages[0])
      expect(letterOn(pages) / letterOn(withNotes(1))).toBeLessThan(0.95)
      expect(letterOn(pages) / letterOn(withNotes(1))).toBeGreaterThan(0.69)
    })

    it('never leaves a few lines alone on a second page', () => {
      const counts = Array.from({ length: 12 }, (_, step) => 300 + 50 * step)
      const seconds = counts.flatMap((count) => withNotes(count).slice(1, 2))
      expect(seconds).not.toEqual([])
      for (const page of seconds) expect(wordsOn(page).split(' ').length).toBeGreaterThan(250)
    })
  })

  it('is set as a book is, and turned to suit, if it would only just spill over', () => {
    const [dockingArm] = sampleLevels
    expect(onA4(dockingArm)).toEqual(layOutSheet(dockingArm, { layout: 'book' }))
  })

  it('does not shrink the text of a spread for a slightly larger map', () => {
    const textBeside = (depth: number) => {
      const shaft = levelAt({ A: [0, 0], B: [0, depth] }, { map: 'A-B' })
      const level = { ...shaft, briefing: 'A long way down. '.repeat(30) }
      const { pages } = layOutSheet(level, { paper: 'a3', layout: 'book' })
      return textsOn(pages[0]).find(({ text }) => text.includes('A long way'))!.size
    }
    expect(textBeside(750)).toBe(textBeside(100))
  })

  it('spreads a long topic over columns that would stand empty', () => {
    const events = numbered('e', 14).map((say) => ({ then: [{ say }] }))
    const level = { ...levelOf({ map: 'A' }), events }
    const [, page] = layOutSheet(level, { layout: 'book', orientation: 'landscape' }).pages
    const starts = textsOn(page).filter(({ text }) => /^Event \d/.test(text))
    expect(new Set(starts.map(({ x }) => x)).size).toBeGreaterThan(1)
    expect(starts.filter(({ y }) => y > page.height * 0.7)).toEqual([])
  })

  it('turns the page to suit the map', () => {
    const [wide] = onA4(levelOf({ map: 'A-B-C-D-E-F' })).pages
    const [tall] = onA4(levelOf({ map: 'A-B', sections: { B: { x: 0, y: 300 } } })).pages
    expect([wide.width, wide.height]).toEqual([297, 210])
    expect([tall.width, tall.height]).toEqual([210, 297])
  })

  it.each(['letter', 'a3'] as const)(
    'flows long text on to further %s pages, losing no word',
    (paper) => {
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
    },
  )

  it('keeps any level within the margins, and warns of any text under 7 pt', () => {
    const drawn = arbitraryLevel.filter(({ map }) => map.sections.length > 0)
    const anyOptions = fc.record({
      paper: fc.constantFrom(...papers),
      layout: fc.constantFrom('sheet', 'book'),
      orientation: fc.constantFrom(...ORIENTATIONS),
      largePrint: fc.boolean(),
      revision: fc.boolean(),
      secretsApart: fc.boolean(),
    })
    fc.assert(
      fc.property(drawn, anyOptions, (level, options) => {
        const { pages, warnings, isMapTooSmall } = layOutSheet(level, options)
        expect(pages.flatMap(outsideMargins)).toEqual([])
        const isSmall = pages.flatMap(textsOn).some(({ size }) => size < LEAST_TEXT)
        expect(warnings.some((warning) => warning.includes('under 7 pt'))).toBe(isSmall)
        expect(isMapTooSmall).toBe(isSmall)
      }),
      { seed: 47, numRuns: 50 },
    )
  })

  it('names the paper that a large map needs, if there is one', () => {
    const spanning = (x: number) => onA4(levelOf({ map: 'A-B', sections: { B: { x } } })).warnings
    expect(spanning(1100)[0]).toMatch(/^On A4 the map's smallest text is 5\.4 pt.* Choose A3 paper/)
    expect(spanning(1600)[0]).toContain('Choose A2 paper')
    expect(spanning(9000)[0]).toContain('Choose the table layout')
  })

  it('gives a map a page of its own, or offers a turn of the page, when that is enough', () => {
    const tall = levelOf({ map: 'A-B', sections: { B: { x: 0, y: 680 } } })
    expect(onA4(tall).isMapTooSmall).toBe(false)
    const wide = levelOf({ map: 'A-B', sections: { B: { x: 700 } } })
    expect(layOutSheet(wide, { orientation: 'portrait' }).warnings[0]).toContain('Choose landscape')
    expect(layOutSheet(tall, { layout: 'book' }).isMapTooSmall).toBe(false)
    expect(layOutSheet(tall, { layout: 'table' }).isMapTooSmall).toBe(false)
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

describe.each(LAYOUTS)('the %s layout', (layout) => {
  it.each(sampleLevels)('sets $title with nothing crowded or small', (level) => {
    // Between the layouts, each level meets each paper.
    const turn = sampleLevels.indexOf(level) + LAYOUTS.indexOf(layout)
    const paper = (['letter', 'a4', 'a3'] as const)[turn % 3]
    const { pages, warnings } = layOutSheet(level, { layout, paper, revision: true })
    expect(warnings).toEqual([])
    pages.forEach(expectReadable)
  })

  it.each(['portrait', 'landscape'] as const)('is %s when told to be', (orientation) => {
    const { pages } = layOutSheet(cargoBay, { layout, orientation })
    const ways = pages.map(({ width, height }) => (width < height ? 'portrait' : 'landscape'))
    expect(new Set(ways)).toEqual(new Set([orientation]))
  })

  it.each(ORIENTATIONS)('loses no word of a long text in large print, %s', (orientation) => {
    const [title, briefing] = [numbered('t', 100), numbered('b', 600)]
    const level = { ...cargoBay, title: title.join(' '), briefing: briefing.join(' ') }
    const { pages } = layOutSheet(level, { layout, orientation, largePrint: true, revision: true })
    const printed = new Set(wordsOn(...pages).split(' '))
    expect([...title, ...briefing, 'Bongo'].filter((it) => !printed.has(it))).toEqual([])
    pages.forEach(expectReadable)
  })

  it('has no text under 12 pt in large print, or else a warning', () => {
    const smallest = (paper: Paper) => {
      const { pages, warnings } = layOutSheet(cargoBay, { layout, paper, largePrint: true })
      return {
        points: Math.min(...pages.flatMap(textsOn).map(({ size }) => size)) / POINT,
        warnings,
      }
    }
    expect(smallest('a3').points).toBeGreaterThanOrEqual(12)
    expect(smallest('a3').warnings).toEqual([])
    const { points, warnings } = smallest('a4')
    expect(points).toBeGreaterThan(11)
    expect(warnings.join().includes('large print needs 12 pt')).toBe(points < 12)
  })

  it('leaves out the background picture when asked, and the room that it took', () => {
    const background = { image: ONE_PIXEL, x: -300, y: -300, width: 1200 }
    const level = { ...small, map: { ...small.map, background } }
    expect(JSON.stringify(layOutSheet(level, { layout }))).toContain(ONE_PIXEL)
    expect(layOutSheet(level, { layout, background: false })).toEqual(
      layOutSheet(small, { layout }),
    )
  })

  it('leaves out the background picture in low ink, and says so', () => {
    const background = { image: ONE_PIXEL, x: -300, y: -300, width: 1200 }
    const level = { ...small, map: { ...small.map, background } }
    const plain = layOutSheet(small, { layout, lowInk: true })
    expect(layOutSheet(level, { layout, lowInk: true })).toEqual({
      ...plain,
      warnings: ['Low ink leaves out the background picture.'],
    })
    expect(plain.warnings).toEqual([])
    expect(layOutSheet(level, { layout, lowInk: true, background: false })).toEqual(plain)
  })

  it('marks every page with a revision that changes only when the level does', () => {
    const marksOf = (level: Level, revision = true) =>
      layOutSheet(level, { layout, revision, tokens: true }).pages.map(
        (page) => /Revision ([0-9A-F]{6})/.exec(wordsOn(page))?.[1],
      )
    const [mark] = marksOf(small)
    expect(mark).toBeDefined()
    const reordered = Object.fromEntries(Object.entries(small).reverse()) as Level
    expect(new Set(marksOf(reordered))).toEqual(new Set([mark]))
    expect(marksOf({ ...small, start: ['B'] })).not.toContain(mark)
    expect(new Set(marksOf(small, false))).toEqual(new Set([undefined]))
  })
})
