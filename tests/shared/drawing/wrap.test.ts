import { fromLeft, isRightToLeft, runsOf } from '@shared/drawing/text/text-direction'
import { textWidth } from '@shared/drawing/text/text-width'
import { linesOf, wrap } from '@shared/drawing/text/wrap'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'

/** In a column as wide as `widest`. */
const wrapped = (text: string, widest: string, hyphens = false) =>
  wrap({ text }, { width: textWidth(widest, 10), size: 10, hyphens })
const textsOf = (lines) => lines.map(({ wording }) => wording.text)

/** The line's runs from the left, with "<" before each that is read from the right. */
const seen = ({ wording }) =>
  fromLeft(runsOf(wording)).map((run) => (isRightToLeft(run) ? '<' : '') + run.text)

describe('breaking lines', () => {
  it.each([
    ['one  two\tthree\r\n\nfour', 'one two', ['one two', 'three', '', 'four']],
    ['the link A–B', 'the link A–', ['the link', 'A–B']],
    ['gains Aimed ×3', 'gains Aimed', ['gains', 'Aimed ×3']],
    ['3 damage (critical 4)', '3 damage (critical', ['3 damage', '(critical 4)']],
    ['is lost at 5.', 'is lost at', ['is lost', 'at 5.']],
    ['a well-lit bay', 'a well-l', ['a well-', 'lit bay']],
    ['is 10\u00a0mm', 'is 10 m', ['is', '10\u00a0mm']],
    ['ห้องควบคุมสัญญาณเตือนภัย', 'ห้องควบคุมสัญญ', ['ห้องควบคุม', 'สัญญาณเตือนภัย']],
    ['貨物室。次へ', '貨物室', ['貨物', '室。次', 'へ']],
    ['x\u0301x\u0301x\u0301', 'xx', ['x\u0301x\u0301', 'x\u0301']],
  ])('breaks %j', (text, widest, lines) => {
    expect(textsOf(wrapped(text, widest))).toEqual(lines)
  })

  it('hyphenates a name evenly, and at its own hyphen if it has one', () => {
    expect(textsOf(wrapped('nnnnnnnnnn', 'nnnnnnnnn', true))).toEqual(['nnnnnn-', 'nnnn'])
    expect(textsOf(wrapped('Air-conditioner', 'conditioner', true))).toEqual([
      'Air-',
      'conditioner',
    ])
  })

  it('loses nothing and overflows nothing, in any mixture', () => {
    const bits = [
      'bay',
      ' ',
      ' ',
      '\n',
      'שלום',
      'غرفة',
      'ห้องน้ำ',
      '船',
      '🚀',
      '(',
      ')',
      '47',
      '–',
      '“',
      '”',
    ]
    const texts = fc.array(fc.constantFrom(...bits), { maxLength: 40 }).map((it) => it.join(''))
    const property = fc.property(texts, fc.integer({ min: 20, max: 200 }), (text, width) => {
      const lines = textsOf(wrap({ text }, { width, size: 10 }))
      expect(lines.join('').replace(/\s/g, '')).toBe(text.replace(/\s/g, ''))
      for (const line of lines) expect(textWidth(line, 10)).toBeLessThan(width + 5)
    })
    fc.assert(property, { seed: 47, numRuns: 300 })
  })

  it('keeps the words of a very long paragraph whole', () => {
    expect(new Set(textsOf(wrapped('שלום '.repeat(2000), 'שלום')))).toEqual(new Set(['שלום']))
  })
})

describe('joined spans', () => {
  const joined = (...spans) => spans.map((span) => ({ ...span, joined: true }))
  const lines = (spans, width: number) => [...linesOf(spans, { width, size: 10 })]

  it('neither gain a space nor break where they touch', () => {
    const spans = joined(
      { text: 'so un' },
      { text: 'believ', italic: true },
      { text: 'able, ' },
      { text: ' yes', bold: true },
      { text: '.' },
    )
    expect(textsOf(lines(spans, 1000))).toEqual(['so unbelievable, yes.'])
    expect(textsOf(lines(spans, 70))).toEqual(['so', 'unbelievable,', 'yes.'])
  })

  it('are each measured in their own style', () => {
    const [line] = lines(
      joined({ text: 'a ' }, { text: 'Wide', heading: true }, { text: 'r', italic: true }),
      1000,
    )
    const parts = [
      textWidth('a ', 10),
      textWidth('Wide', 10, { heading: true }),
      textWidth('r', 10, { italic: true }),
    ]
    expect(line.width).toBeCloseTo(parts[0] + parts[1] + parts[2])
    expect(line.wording.runs).toMatchObject([{ text: 'a ' }, { heading: true }, { italic: true }])
  })

  it('run one way together', () => {
    const [line] = lines(
      joined({ text: 'שלום ' }, { text: 'עולם', bold: true }, { text: '!' }),
      1000,
    )
    expect([line.startsAtRight, seen(line)]).toEqual([true, ['<!', '<עולם', '<שלום ']])
  })
})

describe('directions', () => {
  const line = (...spans) => [...linesOf(spans, { width: 1000, size: 10 })][0]

  it.each([
    ['שלום עולם, זהו שלב 3', ['3', '<שלום עולם, זהו שלב ']],
    ['שלב (Bay 47) חדש!', ['<) חדש!', 'Bay 47', '<שלב (']],
    ['المرحلة ٣٤ هنا', ['< هنا', '٣٤', '<المرحلة ']],
    ['Carries סכין 2 and more', ['Carries ', '2', '<סכין ', ' and more']],
    ['אב 🚀 גד', ['<אב 🚀 גד']],
    ['Say “שלום!”.', ['Say “', '<שלום!', '”.']],
  ])('orders %s', (text, runs) => {
    expect(seen(line({ text }))).toEqual(runs)
    expect(seen({ wording: { text } })).toEqual(runs)
  })

  it('gives a later line the direction of its paragraph', () => {
    const [, second] = wrapped('שלום עולם Bay זה.', 'שלום עולם')
    expect([second.startsAtRight, seen(second)]).toEqual([true, ['< זה.', 'Bay']])
  })

  it('does not turn an entry’s English for the name that opens it', () => {
    const entry = (text: string) => wrap({ text }, { width: 1000, size: 10, isEntry: true })[0]
    expect(seen(entry('דוד starts on C1.'))).toEqual(['<דוד', ' starts on C1.'])
    expect([seen(entry('דלת B נעולה.')), entry('דלת').startsAtRight]).toEqual([
      ['< נעולה.', 'B', '<דלת '],
      false,
    ])
  })

  it('keeps a name apart from the English after it', () => {
    const mixed = line({ text: 'שומר', bold: true }, { text: '3 damage.' })
    expect([mixed.startsAtRight, seen(mixed)]).toEqual([false, ['<שומר', ' ', '3 damage.']])
  })
})
