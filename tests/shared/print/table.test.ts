import { boundsOf, contains, grown } from '@shared/base/geometry'
import { MARGIN, PAPERS, type Page, type Paper } from '@shared/print/paper'
import { writePdf } from '@shared/print/writers/pdf'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { arbitraryLevel } from '../../support/generated/arbitrary-level'
import { generatedLevel } from '../../support/generated/generated-level'
import { levelOf } from '../../support/level'
import { pdfGreys, pdfPageSizes, pdfText } from '../../support/pdf'
import { ONE_PIXEL } from '../../support/pictures'
import { layOutMap, layOutSheet } from '../../support/rulesets'
import { expectReadable } from './readable'
import { sampleLevels, cargoBay, textsOn, wordsOn } from './support'

const tilesOf = (level, options = {}) =>
  layOutSheet(level, { layout: 'table', ...options }).pages.filter((page) => page.window)
const nameOf = (page: Page) => /Tile ([A-Z]+\d+)/.exec(wordsOn(page))![1]
const spacesIn = (shapes) => shapes.filter((it) => it.kind === 'circle' && it.fill === 'space')
/** A space or a word of the map. Its deck may be cropped, and the map alone also has a credit. */
const isMark = (it) =>
  it.stroke === 'spaceEdge' || (it.kind === 'text' && !/^Portraits/.test(it.text))
const pdfOf = async (...pages: Page[]) => (await writePdf(pages, '')).bytes

/** What shows when the tiles are laid out by their names, each 10 mm over the last. */
function laidOut(tiles: Page[]) {
  const placeOf = (tile: Page) => [
    nameOf(tile).charCodeAt(0) - 65,
    Number(nameOf(tile).slice(1)) - 1,
  ]
  const [widths, heights]: number[][] = [[], []]
  for (const tile of tiles) {
    const [column, row] = placeOf(tile)
    widths[column] = tile.window!.clip.width
    heights[row] = tile.window!.clip.height
  }
  const before = (lengths: number[], index: number) =>
    lengths.slice(0, index).reduce((sum, length) => sum + length - 10, 0)
  return tiles.flatMap((tile) => {
    const [{ clip, shapes }, [column, row]] = [tile.window!, placeOf(tile)]
    return shapes
      .filter(isMark)
      .filter((it) => contains(clip, it))
      .map(({ x, y }) => ({
        x: x - clip.x + before(widths, column),
        y: y - clip.y + before(heights, row),
      }))
  })
}

/** The length from the first ink to the last, in millimetres, along part of a line across a page. */
function inkedLength(pdf: Uint8Array, y: number, from: number, to: number) {
  const greys = pdfGreys(pdf, y).slice(Math.round(from * 10), Math.round(to * 10))
  const inked = greys.map((grey) => grey < 200)
  return (inked.lastIndexOf(true) + 1 - inked.indexOf(true)) / 10
}

describe('the table layout', () => {
  it.each(Object.keys(PAPERS) as Paper[])(
    'prints a space 25.4 mm across and a ruler 100 mm long on %s',
    async (paper) => {
      const [tile] = tilesOf(levelOf({ map: 'A', sections: { A: { spaces: 1 } } }), { paper })
      const pdf = await pdfOf(tile)
      expect(pdfPageSizes(pdf)).toEqual([[PAPERS[paper].width, PAPERS[paper].height]])
      const [{ x, y }] = spacesIn(tile.window!.shapes)
      expect(Math.abs(inkedLength(pdf, y, x - 20, x + 20) - 25.4)).toBeLessThan(0.25)
      // Just above the ruler's foot, the first and last inks are its end ticks.
      expect(Math.abs(inkedLength(pdf, tile.height - 10.4, 0, 111) - 100)).toBeLessThan(0.35)
      expect(pdfText(pdf)).toContain('100 mm')
    },
  )

  describe.each([
    ['a4', [5, 6, 6, 8, 6, 6]],
    ['letter', [5, 6, 6, 8, 6, 6]],
  ] as const)('on %s', (paper, counts) => {
    const tiled = sampleLevels.map((level) => ({ level, tiles: tilesOf(level, { paper }) }))

    it('takes few tiles', () => {
      expect(tiled.map(({ tiles }) => tiles.length)).toEqual(counts)
    })

    it.each(tiled)('puts all of $level.title on tiles that join up', ({ level, tiles }) => {
      const pattern = (points) => {
        const { x: left, y: top } = boundsOf(points.map(({ x, y }) => ({ x, y })))
        return new Set(
          points.map(({ x, y }) => [x - left, y - top].map((it) => (it + 1e-7).toFixed(2)).join()),
        )
      }
      const [whole] = layOutMap(level, {}).pages
      expect(pattern(laidOut(tiles))).toEqual(pattern(whole.shapes.filter(isMark)))
    })

    it('gives each tile of Docking Arm a space', () => {
      for (const { window } of tiled[0].tiles)
        expect(spacesIn(window!.shapes).filter((it) => contains(window!.clip, it))).not.toEqual([])
    })

    it('shares Cargo Bay out fairly', () => {
      const spaces = tilesOf(cargoBay, { paper }).map(
        ({ window }) => spacesIn(window!.shapes).filter((it) => contains(window!.clip, it)).length,
      )
      expect(Math.min(...spaces)).toBeGreaterThanOrEqual(3)
    })
  })

  it('halves a map that is a little too wide for a page, between its sections', () => {
    const level = levelOf({
      map: 'A-B-C-D',
      sections: { B: { x: 70 }, C: { x: 140 }, D: { x: 250 } },
    })
    const cards = tilesOf(level, { orientation: 'landscape' }).map(({ window }) =>
      window!.shapes.filter(
        (it) =>
          it.kind === 'box' &&
          contains(window!.clip, it) &&
          contains(window!.clip, { ...it, x: it.x + it.width }),
      ),
    )
    expect(cards.map(({ length }) => length)).toEqual([2, 2])
  })

  it('keeps the tiles of any level within the margins, and loses no word', () => {
    const drawn = arbitraryLevel.filter(({ map }) => map.sections.length > 0)
    fc.assert(
      fc.property(drawn, (level) => {
        const tiles = tilesOf(level)
        for (const { window, ...page } of tiles) {
          const inside = grown({ ...page, x: 0, y: 0 }, 0.01 - MARGIN)
          expect(boundsOf([inside, window!.clip]).width).toBeCloseTo(inside.width)
          expect(boundsOf([inside, window!.clip]).height).toBeCloseTo(inside.height)
        }
        const shown = tiles.flatMap(({ window, ...page }) =>
          textsOn({ ...page, ...window! }).filter((it) => contains(window!.clip, it)),
        )
        const words = (texts) => new Set(texts.map(({ text }) => text))
        expect(words(shown)).toEqual(words(textsOn(layOutMap(level, {}).pages[0])))
      }),
      { seed: 47, numRuns: 20 },
    )
  })

  it('repeats 10 mm of the map on the next tile, beside marks to cut by', async () => {
    const ladder = Array.from({ length: 56 }, (_, step) => [
      [60 + step * 4.7, -100],
      [60 + step * 4.7, 100],
    ])
    const level = levelOf({ map: 'A' })
    const [left, right] = tilesOf(
      { ...level, map: { ...level.map, walls: ladder } },
      { orientation: 'portrait' },
    )
    const [first, second] = [await pdfOf(left), await pdfOf(right)]
    const ink = (pdf, y) => pdfGreys(pdf, y).map((grey) => grey < 128)
    const [{ x, width }, { clip }] = [left.window!.clip, right.window!]
    const [end, start] = [x + width, clip.x].map((it) => Math.round(it * 10))
    const ending = ink(first, 100).slice(end - 100, end)
    const opening = ink(second, 100).slice(start, start + 100)
    expect(new Set(ending).size).toBe(2)
    expect(ending.filter((it, at) => it !== opening[at]).length).toBeLessThan(8)
    expect(ink(first, 100).slice(end + 5)).not.toContain(true)

    expect(Math.abs(ink(first, clip.y - 1).indexOf(true) - (end - 50))).toBeLessThan(3)
    expect(Math.abs(ink(second, clip.y - 1).indexOf(true) - (start + 50))).toBeLessThan(3)
    expect(pdfText(first)).toMatch(/Tile A1.*B1 right/)
    expect(pdfText(second)).toMatch(/Tile B1.*A1 left/)
  })

  it('opens with a diagram that names each tile, and ends with the text', () => {
    const { pages } = layOutSheet(cargoBay, { layout: 'table' })
    const named = textsOn(pages[0])
      .map(({ text }) => text)
      .filter((it) => /^[A-Z]\d$/.test(it))
    expect(named).toEqual(pages.slice(1, -1).map(nameOf))
    expect(textsOn(pages[0]).map(({ text }) => text)).toContain('Q')
    expect(wordsOn(pages[0])).toContain(`Print the ${named.length} tiles`)
    expect(wordsOn(pages.at(-1)!)).toContain('Draydun Sniper')
  })

  it('turns the tiles whichever way needs fewest', () => {
    for (const B of [{ x: 900 }, { x: 0, y: 900 }]) {
      const level = levelOf({ map: 'A-B', sections: { B } })
      const counts = ['auto', 'portrait', 'landscape'].map(
        (orientation) => tilesOf(level, { orientation }).length,
      )
      expect(counts[1]).not.toBe(counts[2])
      expect(counts[0]).toBe(Math.min(...counts))
    }
  })

  it('skips empty tiles, even under a slanting link', () => {
    const far = { B: { x: 19_000, y: 19_000 } }
    expect(tilesOf(levelOf({ map: 'A B', sections: far })).length).toBeLessThanOrEqual(3)
    const { pages } = layOutSheet(levelOf({ map: 'A-B', sections: far }), { layout: 'table' })
    expect(pages.length).toBeLessThan(200)
    expectReadable(pages[0])
  })

  it('gives each tile only what is near it', () => {
    const level = generatedLevel(200)
    const held = tilesOf(level).reduce((sum, tile) => sum + tile.window!.shapes.length, 0)
    expect(held).toBeLessThan(3 * layOutMap(level, {}).pages[0].shapes.length)
  })

  it('refuses to go past 500 pages', () => {
    const background = { image: ONE_PIXEL, x: -20_000, y: -20_000, width: 40_000 }
    const level = { ...cargoBay, map: { ...cargoBay.map, background } }
    expect(() => tilesOf(level)).toThrow('limit of 500 pages')
  })
})

it('sets the map alone at true size, with a small margin', async () => {
  const { pages } = layOutMap(levelOf({ map: 'A-B', sections: { A: { spaces: 1 } } }), {})
  const pdf = await pdfOf(...pages)
  expect(pdfText(pdf).trim()).toBe('A Start B')
  expect(pdfPageSizes(pdf).map(([width]) => width)).toEqual([120 + 61.8 + 20])
  const [{ x, y }] = spacesIn(pages[0].shapes)
  expect(Math.abs(inkedLength(pdf, y, x - 20, x + 20) - 25.4)).toBeLessThan(0.25)
})
