import { LAYOUTS } from '@shared/print/options'
import { writePdf } from '@shared/print/writers/pdf'
import { describe, expect, it } from 'vitest'
import { levelOf } from '../../support/level'
import { pdfPageSizes, pdfText } from '../../support/pdf'
import { layOutCampaign, layOutSheet } from '../../support/rulesets'
import { expectReadable, numbered } from './readable'
import { sampleCampaign, sampleLevels, cargoBay, wordsOn } from './support'

const pageOf = (title: string, contents: string) =>
  Number(new RegExp(`${title} (\\d+)`).exec(contents)![1])

describe('the book layout', () => {
  it.each(sampleLevels)('faces the map of $title with one page of text', (level) => {
    const { pages } = layOutSheet(level, { layout: 'book' })
    expect(pages).toHaveLength(2)
    expect(wordsOn(pages[0])).toContain(level.briefing)
    expect(wordsOn(pages[0])).toContain('Space for one')
    for (const words of ['Heroes', 'Weapons', 'Enemies']) expect(wordsOn(pages[1])).toContain(words)
  })
})

describe('a campaign as one book', () => {
  it.each(LAYOUTS)('has true contents and page numbers in the %s layout', (layout) => {
    const options = { layout, secretsApart: true, rules: true, tokens: true }
    const { pages, warnings } = layOutCampaign(sampleCampaign, options)
    expect(warnings).toEqual([expect.stringMatching(/^Command Deck: The cut-outs include secret/)])
    const contents = wordsOn(pages[1])
    expect(contents).toContain(`${sampleCampaign.briefing} Contents`)
    expect(pageOf('Heroes and weapons', contents)).toBe(3)
    for (const { title } of sampleLevels) {
      const first = pages.findIndex((page, index) => index > 1 && wordsOn(page).includes(title))
      expect(pageOf(title, contents)).toBe(first + 1)
    }
    const extras = pageOf('Rules reference and tokens', contents)
    expect(wordsOn(pages[extras - 2])).toContain('Command Deck · Secrets')
    expect(wordsOn(pages[extras - 1])).toMatch(/^The Long Patience/)
    pages
      .slice(1)
      .forEach((page, index) =>
        expect(wordsOn(page)).toContain(`Page ${index + 2} of ${pages.length}`),
      )
    pages.slice(0, extras - 1).forEach(expectReadable)
  })

  it('puts each map on a left-hand page, with a page for notes in any gap', async () => {
    const levels = sampleLevels.slice(-2).reverse()
    const { pages } = layOutCampaign(
      { title: 'Two', levels },
      { layout: 'book', secretsApart: true },
    )
    expect(wordsOn(pages[6])).toBe('Two Page 7 of 9 Notes')
    const { bytes } = await writePdf(pages, 'Two')
    expect(pdfPageSizes(bytes)).toEqual(Array(9).fill([210, 297]))
    expect(pdfText(bytes)).toMatch(/Command Deck 4 .* Reactor Span 8/)
  })

  it('lets a long briefing and long contents run on', () => {
    const levels = numbered('Deck', 40).map((title) => levelOf({ title }))
    const briefing = numbered('b', 1500).join(' ')
    const { pages } = layOutCampaign({ title: 'Long', briefing, levels }, {})
    const front = pages.slice(0, -40)
    expect(wordsOn(...front).replace(/Long Page \d+ of \d+ /g, '')).toContain(briefing)
    expect(pageOf('Deck39', wordsOn(...front))).toBe(pages.length)
    front.forEach(expectReadable)
  })

  it('names the level that a warning or a refusal is about', () => {
    const vast = levelOf({ title: 'Vast', map: 'A-B', sections: { B: { x: 5000 } } })
    const book = (...levels) => layOutCampaign({ title: 'Book', levels }, {})
    expect(book(cargoBay, vast).isMapTooSmall).toBe(true)
    expect(book(cargoBay, vast).warnings).toContainEqual(
      expect.stringMatching(/^Vast: On A4 the map/),
    )
    const empty = { ...vast, title: '', map: { sections: [], links: [] } }
    expect(() => book(cargoBay, empty)).toThrow('Level 2: The map is empty')
    expect(() => book()).toThrow('no levels')
  })

  it('refuses to go past 500 pages', () => {
    const levels = Array(4).fill(levelOf({ map: 'A-B', sections: { B: { x: 19_000, y: 19_000 } } }))
    expect(() => layOutCampaign({ title: '', levels }, { layout: 'table' })).toThrow('500 pages')
  })
})
