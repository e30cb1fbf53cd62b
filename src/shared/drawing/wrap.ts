// Breaks text into lines, for the map and the sheet alike.
import type { Span, Text } from './shapes'
import { Paragraph } from './text-direction'
import { textWidth } from './text-width'
import { lettersOf, wordsOf } from './words'

/** What a `Text` shape says. */
export type Wording = Pick<Text, 'text' | 'bold' | 'runs'>

interface TextLine {
  wording: Wording
  width: number
  startsAtRight: boolean
}

interface Setting {
  width: number
  size: number
  /** A word too wide for a line is broken into even lengths, with hyphens. */
  hyphens?: boolean
  /** It is one of the sheet's entries, which may be the designer's words or English about them. */
  isEntry?: boolean
}

/** As much of a paragraph as is on one line. */
interface Part {
  paragraph: Paragraph
  bold?: boolean
  start: number
  end: number
}

/** Sums of widths differ in their last digits. */
const SLACK = 1e-9

export const wrap = (span: Span, setting: Setting): TextLine[] => [...linesOf([span], setting)]

export const widestLine = (lines: readonly TextLine[]): number =>
  lines.reduce((most, { width }) => Math.max(most, width), 0)

/** The least width at which no word is broken. */
export function widestWord(text: string, size: number): number {
  let most = 0
  for (const word of wordsOf(text)) most = Math.max(most, textWidth(word.trim(), size))
  return most
}

/**
 * Spans are words apart, and follow each other from the left. Lines are made one at a time, so that
 * far too much text can be refused before it is all set.
 */
export function* linesOf(spans: readonly Span[], setting: Setting): Generator<TextLine> {
  let parts: Part[] = []
  /** The line's width so far, and that of the space at its end. */
  let [used, gap] = [0, 0]
  function finish(ending = ''): TextLine {
    const only = spans.length === 1 ? parts.at(0) : undefined
    // An entry of one line stays beside its marker, in line with the others.
    const staysLeft =
      setting.isEntry && only?.start === 0 && only.end === only.paragraph.text.length
    const startsAtRight = !!only?.paragraph.isRightToLeft && !staysLeft
    const line = { wording: wordingOf(parts, ending), width: used, startsAtRight }
    parts = []
    used = gap = 0
    return line
  }

  for (const { text, bold } of spans) {
    const measure = (part: string) => textWidth(part, setting.size, bold)
    for (const [index, typed] of text.split(/\r\n?|[\n\u2028\u2029]/).entries()) {
      if (index > 0) yield finish()
      const paragraph = new Paragraph(typed.replace(/[ \t]{2,}|\t/g, ' ').trim(), setting.isEntry)
      if (parts.length > 0) gap = measure(' ')
      let start = 0
      for (const { piece, ending } of piecesOf(paragraph.text, setting, measure)) {
        const bare = piece.trimEnd()
        const length = measure(bare + (ending ?? ''))
        if (used > 0 && used + gap + length > setting.width + SLACK) yield finish()
        const [last, end] = [parts.at(-1), start + bare.length]
        if (last?.paragraph === paragraph) last.end = end
        else parts.push({ paragraph, bold, start, end })
        used += gap + length
        gap = measure(piece.slice(bare.length))
        start += piece.length
        if (ending !== undefined) yield finish(ending)
      }
    }
  }
  yield finish()
}

/** One with an `ending` is part of a broken word, and ends its line. */
function* piecesOf(
  paragraph: string,
  { width, hyphens }: Setting,
  measure: (text: string) => number,
): Generator<{ piece: string; ending?: string }> {
  for (const word of wordsOf(paragraph)) {
    const bare = word.trimEnd()
    const whole = measure(bare)
    if (whole <= width + SLACK) {
      yield { piece: word }
      continue
    }
    const room = hyphens ? width - measure('-') : width
    let parts = cut(bare, room, measure)
    if (hyphens) {
      const even = cut(bare, Math.min(room, whole / parts.length + measure('n')), measure)
      if (even.length <= parts.length) parts = even
    }
    let left = bare.length
    for (const piece of parts) {
      left -= piece.length
      if (left === 0) yield { piece: piece + word.slice(bare.length) }
      else yield { piece, ending: hyphens && !piece.endsWith('-') ? '-' : '' }
    }
  }
}

function cut(word: string, width: number, measure: (text: string) => number): string[] {
  const parts = ['']
  let used = 0
  for (const letter of lettersOf(word)) {
    const length = measure(letter)
    if (used > 0 && used + length > width) {
      parts.push('')
      used = 0
    }
    parts[parts.length - 1] += letter
    used += length
  }
  return parts
}

function wordingOf(parts: readonly Part[], ending: string): Wording {
  const runs = parts.flatMap(({ paragraph, start, end, bold }, index) => [
    ...(index > 0 ? [{ text: ' ', bold: parts[index - 1].bold, level: 0 }] : []),
    ...paragraph.runs(start, end, bold),
  ])
  if (runs.length > 0) runs[runs.length - 1].text += ending
  const bold = runs[0]?.bold
  const text = runs.map((run) => run.text).join('')
  const isPlain = runs.every((run) => run.level === 0 && !run.bold === !bold)
  return isPlain ? { text, bold } : { text, runs }
}
