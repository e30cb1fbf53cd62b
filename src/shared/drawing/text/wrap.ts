// Breaks text into lines, for the map and the sheet alike.
import { isSameStyle, textStyleOf, type Span, type Text, type TextStyle } from '../shapes'
import { passagesOf, StyledParagraph } from './styled-paragraph'
import { textWidth } from './text-width'
import { lettersOf, wordsOf } from './words'

/** What a `Text` shape says. */
export type Wording = Pick<Text, 'text' | keyof TextStyle | 'runs'>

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
  paragraph: StyledParagraph
  start: number
  end: number
}

/** The width of some text, in the styles that a paragraph has from `at` onwards. */
type Measure = (text: string, at: number) => number

/** Sums of widths differ in their last digits. */
const SLACK = 1e-9

export const wrap = (span: Span, setting: Setting): TextLine[] => [...linesOf([span], setting)]

export const widestLine = (lines: readonly TextLine[]): number =>
  lines.reduce((most, { width }) => Math.max(most, width), 0)

/** The least width at which no word is broken. */
export function widestWord(text: string, size: number, style?: TextStyle): number {
  let most = 0
  for (const word of wordsOf(text)) most = Math.max(most, textWidth(word.trim(), size, style))
  return most
}

/**
 * Spans that are not joined are words apart, and follow each other from the left. Lines are made one
 * at a time, so that far too much text can be refused before it is all set.
 */
export function* linesOf(spans: readonly Span[], setting: Setting): Generator<TextLine> {
  const passages = passagesOf(spans)
  let parts: Part[] = []
  /** The line's width so far, and that of the space at its end. */
  let [used, gap] = [0, 0]
  function finish(ending = ''): TextLine {
    const only = passages.length === 1 ? parts.at(0) : undefined
    // An entry of one line stays beside its marker, in line with the others.
    const staysLeft =
      setting.isEntry && only?.start === 0 && only.end === only.paragraph.text.length
    const startsAtRight = !!only?.paragraph.isRightToLeft && !staysLeft
    const line = { wording: wordingOf(parts, ending), width: used, startsAtRight }
    parts = []
    used = gap = 0
    return line
  }

  for (const passage of passages) {
    for (const [index, typed] of passage.entries()) {
      if (index > 0) yield finish()
      const paragraph = new StyledParagraph(typed, setting.isEntry)
      const measure: Measure = (text, at) => paragraph.widthOf(text, at, setting.size)
      if (parts.length > 0) gap = textWidth(' ', setting.size, lastStyleOf(parts.at(-1)!))
      let start = 0
      for (const { piece, ending } of piecesOf(paragraph.text, setting, measure)) {
        const bare = piece.trimEnd()
        const length = measure(bare + (ending ?? ''), start)
        if (used > 0 && used + gap + length > setting.width + SLACK) yield finish()
        const [last, end] = [parts.at(-1), start + bare.length]
        if (last?.paragraph === paragraph) last.end = end
        else parts.push({ paragraph, start, end })
        used += gap + length
        gap = measure(piece.slice(bare.length), end)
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
  measureAt: Measure,
): Generator<{ piece: string; ending?: string }> {
  let next = 0
  for (const word of wordsOf(paragraph)) {
    const start = next
    next += word.length
    const measure = (text: string, at = 0) => measureAt(text, start + at)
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

function cut(word: string, width: number, measure: Measure): string[] {
  const parts = ['']
  let [used, at] = [0, 0]
  for (const letter of lettersOf(word)) {
    const length = measure(letter, at)
    at += letter.length
    if (used > 0 && used + length > width) {
      parts.push('')
      used = 0
    }
    parts[parts.length - 1] += letter
    used += length
  }
  return parts
}

const lastStyleOf = ({ paragraph, end }: Part) => textStyleOf(paragraph.styleAt(end - 1))

function wordingOf(parts: readonly Part[], ending: string): Wording {
  const runs = parts.flatMap(({ paragraph, start, end }, index) => [
    ...(index > 0 ? [{ text: ' ', ...lastStyleOf(parts[index - 1]), level: 0 }] : []),
    ...paragraph.styledRuns(start, end),
  ])
  if (runs.length > 0) runs[runs.length - 1].text += ending
  const style = textStyleOf(runs[0] ?? {})
  const text = runs.map((run) => run.text).join('')
  const isPlain = runs.every((run) => run.level === 0 && isSameStyle(run, style))
  return isPlain ? { text, ...style } : { text, runs }
}
