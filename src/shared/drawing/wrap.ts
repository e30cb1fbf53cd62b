// Breaks text into lines, for the map and the sheet alike.
import type { Run, Span, Text } from './shapes'
import { directionsOf, runsIn } from './text-direction'
import { textWidth } from './text-width'
import { lettersOf, wordsOf } from './words'

/** What a `Text` shape says. */
export type Wording = Pick<Text, 'text' | 'bold' | 'runs'>

export interface TextLine {
  wording: Wording
  width: number
  /** It is all from one paragraph that runs that way. */
  isRightToLeft: boolean
}

export interface Setting {
  width: number
  size: number
  /** A word too wide for a line is broken into even lengths, with hyphens. */
  hyphens?: boolean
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
  const { width, size } = setting
  let runs: Run[] = []
  let [used, isRightToLeft] = [0, false]
  function finish(): TextLine {
    const line = { wording: wordingOf(runs), width: used, isRightToLeft }
    ;[runs, used, isRightToLeft] = [[], 0, false]
    return line
  }

  for (const { text, bold } of spans) {
    const measure = (part: string) => textWidth(part, size, bold)
    for (const [index, typed] of text.split(/\r\n?|[\n\u2028\u2029]/).entries()) {
      if (index > 0) yield finish()
      const paragraph = typed.replace(/[ \t]+/g, ' ').trim()
      if (!paragraph) continue
      const directions = directionsOf(paragraph)
      // The part of the paragraph that is on this line, and the room that a space after it takes.
      let [start, end] = [0, 0]
      let gap = runs.length > 0 ? measure(' ') : 0
      const take = (ending = '') => {
        if (end === start) return
        const before = runs.at(-1)
        if (before) runs.push({ text: ' ', bold: before.bold, level: 0 })
        const part = paragraph.slice(start, end).trimEnd()
        runs.push(...runsIn(part, bold, directions.levels?.subarray(start)))
        runs[runs.length - 1].text += ending
        isRightToLeft = directions.isRightToLeft && spans.length === 1
        start = end
      }

      const whole = paragraph.length < 200 && used + gap + measure(paragraph) <= width
      for (const { piece, ending } of whole
        ? [{ piece: paragraph }]
        : piecesOf(paragraph, setting, measure)) {
        const length = measure(piece.trimEnd() + (ending ?? ''))
        if (used > 0 && used + gap + length > width + SLACK) {
          take()
          yield finish()
          gap = 0
        }
        used += gap + length
        end += piece.length
        gap = measure(piece.slice(piece.trimEnd().length))
        if (ending === undefined) continue
        take(ending)
        yield finish()
        gap = 0
      }
      take()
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
    let parts: Iterable<string> = cut(bare, width, measure)
    if (hyphens) {
      const room = width - measure('-')
      const tight = [...cut(bare, room, measure)]
      const even = [...cut(bare, Math.min(room, whole / tight.length + measure('n')), measure)]
      parts = even.length > tight.length ? tight : even
    }
    let left = bare.length
    for (const piece of parts) {
      left -= piece.length
      if (left === 0) yield { piece: piece + word.slice(bare.length) }
      else yield { piece, ending: hyphens && !piece.endsWith('-') ? '-' : '' }
    }
  }
}

function* cut(word: string, width: number, measure: (text: string) => number): Generator<string> {
  let [part, used] = ['', 0]
  for (const letter of lettersOf(word)) {
    const length = measure(letter)
    if (part && used + length > width) {
      yield part
      ;[part, used] = ['', 0]
    }
    part += letter
    used += length
  }
  yield part
}

function wordingOf(runs: Run[]): Wording {
  const bold = runs[0]?.bold
  const text = runs.map((run) => run.text).join('')
  const isPlain = runs.every((run) => run.level === 0 && !run.bold === !bold)
  return isPlain ? { text, bold } : { text, runs }
}
