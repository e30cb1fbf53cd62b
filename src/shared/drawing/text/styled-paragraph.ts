// Spans that are joined are wrapped, and given their direction, as one text.
import type { Run, Span, TextStyle } from '../shapes'
import { Paragraph } from './text-direction'
import { textWidth } from './text-width'

/** For each row of joined spans, the spans between its line breaks. */
export function passagesOf(spans: readonly Span[]): Span[][][] {
  const passages: Span[][][] = []
  for (const span of spans) {
    if (!span.joined || passages.length === 0) passages.push([[]])
    const passage = passages.at(-1)!
    span.text.split(/\r\n?|[\n\u2028\u2029]/).forEach((text, index) => {
      if (index > 0) passage.push([])
      passage.at(-1)!.push({ ...span, text })
    })
  }
  return passages
}

/** A paragraph whose style changes along the way. Its spaces are single, with none at its ends. */
export class StyledParagraph extends Paragraph {
  private readonly styles: { start: number; style: TextStyle }[]

  constructor(spans: readonly Span[], mayBeEnglish?: boolean) {
    let [whole, endsInSpace] = ['', false]
    const styles = spans.map((span) => {
      const start = whole.length
      let text = span.text.replace(/[ \t]{2,}|\t/g, ' ')
      if (start === 0 || endsInSpace) text = text.trimStart()
      if (text) endsInSpace = text.endsWith(' ')
      whole += text
      return { start, style: span }
    })
    super(whole.trimEnd(), mayBeEnglish)
    this.styles = styles
  }

  styleAt(at: number): TextStyle {
    return this.styles[this.indexAt(at)].style
  }

  /** The width of `text`, if it stood at `at`. */
  widthOf(text: string, at: number, size: number): number {
    if (this.styles.length === 1) return textWidth(text, size, this.styles[0].style)
    return this.stretches(at, at + text.length).reduce(
      (sum, { start, end, style }) =>
        sum + textWidth(text.slice(start - at, end - at), size, style),
      0,
    )
  }

  /** A part of it, cut wherever the style or the level changes. */
  styledRuns(from: number, to: number): Run[] {
    return this.stretches(from, to).flatMap(({ start, end, style }) => this.runs(start, end, style))
  }

  private stretches(from: number, to: number) {
    const stretches = []
    for (let [index, start] = [this.indexAt(from), from]; start < to; index++) {
      const end = Math.min(to, this.styles[index + 1]?.start ?? to)
      if (end > start) stretches.push({ start, end, style: this.styles[index].style })
      start = end
    }
    return stretches
  }

  private indexAt(at: number): number {
    let [low, high] = [0, this.styles.length - 1]
    while (low < high) {
      const middle = Math.ceil((low + high) / 2)
      if (this.styles[middle].start <= at) low = middle
      else high = middle - 1
    }
    return low
  }
}
