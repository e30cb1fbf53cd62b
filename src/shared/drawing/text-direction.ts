// Which way text runs. It is decided here once, and every painter is told, so that all agree.
import bidiFactory from 'bidi-js'
import type { Run, Text } from './shapes'

export const bidi = bidiFactory()

/** The blocks of the right-to-left scripts, and the marks that turn text that way. */
const MAY_TURN =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u200f\u202b\u202e\u2067\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u
const [ISOLATE, END_ISOLATE] = ['\u2068', '\u2069']
/** They have done their work once the levels are known. */
const CONTROLS = /\p{Bidi_Control}/gu

export interface Directions {
  isRightToLeft: boolean
  /** Each character's level, as in a `Run`. None if all are 0. */
  levels?: Uint8Array
}

/** A paragraph runs the way of its first letter. */
export function directionsOf(paragraph: string): Directions {
  if (!MAY_TURN.test(paragraph)) return { isRightToLeft: false }
  const text = paragraph.replace(/[^\0-\uffff]/gu, (character) => standIn(character).repeat(2))
  const { levels, paragraphs } = bidi.getEmbeddingLevels(text)
  if (paragraphs[0].level === 1) return { isRightToLeft: true, levels }
  // The sheet's English quotes the designer, whose words keep their own order and punctuation.
  const apart = text.replace(/“([^“”]*)”/g, `${ISOLATE}$1${END_ISOLATE}`)
  return { isRightToLeft: false, levels: bidi.getEmbeddingLevels(apart, 'ltr').levels }
}

/** bidi-js takes each half of a pair of code units for a Latin letter, so an emoji would part a phrase. */
function standIn(character: string): string {
  const type = bidi.getBidiCharTypeName(character)
  return type === 'L' ? 'a' : type === 'R' || type === 'AL' ? '\u05d0' : '*'
}

/** `text`, cut wherever its level changes. */
export function runsIn(text: string, bold: boolean | undefined, levels?: Uint8Array): Run[] {
  if (!levels) return [{ text, bold, level: 0 }]
  const runs: Run[] = []
  for (let start = 0, end = 1; start < text.length; end++) {
    if (end < text.length && levels[end] === levels[start]) continue
    runs.push({ text: text.slice(start, end).replace(CONTROLS, ''), bold, level: levels[start] })
    start = end
  }
  return runs
}

/** In the order that they are read. */
export const runsOf = ({ text, bold, runs }: Text): Run[] =>
  runs ?? runsIn(text, bold, directionsOf(text).levels)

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
