// Which way text runs. It is decided here once, and every painter is told, so that all agree.
import bidiFactory from 'bidi-js'
import { textStyleOf, type Run, type Text, type TextStyle } from '../shapes'

export const bidi = bidiFactory()

/** The blocks of the right-to-left scripts, and the marks that turn text that way. */
const MAY_TURN =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u200f\u202b\u202e\u2067\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u
const [ISOLATE, END_ISOLATE] = ['\u2068', '\u2069']
/** They have done their work once the levels are known. */
const CONTROL = /\p{Bidi_Control}/u

/** bidi-js can take time by the square of the length, so an endless paragraph is read in parts. */
const STRETCH = 4000

/** A paragraph, which runs the way of its first letter. */
export class Paragraph {
  readonly isRightToLeft: boolean
  /** Each character's level, as in a `Run`, for the stretches that have been asked for. */
  private readonly levels: Uint8Array[] = []
  private readonly mayTurn: boolean

  /** @param mayBeEnglish A sentence that only starts with a right-to-left name does not turn. */
  constructor(
    readonly text: string,
    mayBeEnglish = false,
  ) {
    this.mayTurn = MAY_TURN.test(text)
    this.isRightToLeft =
      this.mayTurn &&
      !(mayBeEnglish && isMostlyLatin(this.stretch(0))) &&
      bidi.getEmbeddingLevels(this.stretch(0)).paragraphs[0].level === 1
  }

  /** A part of it, cut wherever the level changes. */
  runs(start: number, end: number, styled: TextStyle): Run[] {
    const style = textStyleOf(styled)
    if (!this.mayTurn) return [{ text: this.text.slice(start, end), ...style, level: 0 }]
    const runs: Run[] = []
    for (let at = start; at < end; at++) {
      const [text, level, last] = [this.text[at], this.levelAt(at), runs.at(-1)]
      if (CONTROL.test(text)) continue
      if (last?.level === level) last.text += text
      else runs.push({ text, ...style, level })
    }
    return runs
  }

  private levelAt(at: number): number {
    const index = Math.floor(at / STRETCH)
    return (this.levels[index] ??= this.levelsOf(this.stretch(index)))[at % STRETCH]
  }

  private levelsOf(text: string): Uint8Array {
    if (this.isRightToLeft) return bidi.getEmbeddingLevels(text, 'rtl').levels
    // The sheet's English quotes the designer, whose words keep their own order and punctuation.
    const apart = text.replace(/“([^“”]*)”/g, `${ISOLATE}$1${END_ISOLATE}`)
    return bidi.getEmbeddingLevels(apart, 'ltr').levels
  }

  private stretch(index: number): string {
    return this.text
      .slice(index * STRETCH, (index + 1) * STRETCH)
      .replace(/[^\0-\uffff]/gu, (character) => standIn(character).repeat(2))
  }
}

function isMostlyLatin(text: string): boolean {
  const count = (letters: RegExp) => text.match(letters)?.length ?? 0
  return 2 * count(/[a-z]/gi) > count(/\p{L}/gu)
}

/** bidi-js takes each half of a pair of code units for a Latin letter, so an emoji would part a phrase. */
function standIn(character: string): string {
  const type = bidi.getBidiCharTypeName(character)
  return type === 'L' ? 'a' : type === 'R' || type === 'AL' ? '\u05d0' : '*'
}

/** In the order that they are read. */
export const runsOf = (line: Text): Run[] =>
  line.runs ?? new Paragraph(line.text).runs(0, line.text.length, line)

export function fromLeft<Part extends Run>(runs: Part[]): Part[] {
  if (runs.length < 2) return runs
  // Each run is ordered as if it were one letter.
  const levels = Uint8Array.from(runs, ({ level }) => level)
  const paragraphs = [{ start: 0, end: runs.length - 1, level: 0 }]
  return bidi
    .getReorderedIndices('a'.repeat(runs.length), { levels, paragraphs })
    .map((at) => runs[at])
}

export const isRightToLeft = ({ level }: Run): boolean => level % 2 === 1
