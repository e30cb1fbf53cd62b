// Where a line may end.
import { LineBreaker } from 'linebreak'

/** These leave no spaces between words, so it takes a dictionary to find them. */
const UNSPACED = /[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]{2}/u
/** The link "A–B" is one word, and no hyphen is drawn for a soft one. */
const NO_END = /[–\u00ad]/
/** A segmenter's time grows with the square of the length. */
const STRETCH = 1000

const segmenters: Partial<Record<'word' | 'grapheme', Intl.Segmenter>> = {}

function* segments(text: string, granularity: 'word' | 'grapheme'): Generator<string> {
  const segmenter = (segmenters[granularity] ??= new Intl.Segmenter('en', { granularity }))
  for (let start = 0; start < text.length;) {
    const found = Array.from(
      segmenter.segment(text.slice(start, start + STRETCH)),
      (it) => it.segment,
    )
    // The last may go on into the next stretch.
    if (found.length > 1 && start + STRETCH < text.length) found.pop()
    for (const segment of found) {
      yield segment
      start += segment.length
    }
  }
}

/** Each with its accents. */
export const lettersOf = (text: string): Iterable<string> => segments(text, 'grapheme')

/** What cannot be split between lines, each with the space after it. */
export function* wordsOf(text: string): Generator<string> {
  let word = ''
  for (const { substring } of new LineBreaker(text)) {
    if (!UNSPACED.test(substring)) word += substring
    else {
      let last = ''
      for (const segment of segments(substring, 'word')) {
        if (UNSPACED.test(last + segment[0])) {
          yield word
          word = ''
        }
        word += segment
        last = segment.slice(-1)
      }
    }
    if (NO_END.test(substring.slice(-1))) continue
    yield word
    word = ''
  }
  if (word) yield word
}
