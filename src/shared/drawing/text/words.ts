// Where a line may end.
import { LineBreaker } from 'linebreak'
import { memoizeByText, memoizeLatest } from '../../base/memoize'
import { isAscii } from './text-width'

/** These leave no spaces between words, so it takes a dictionary to find them. */
const UNSPACED = /[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]{2}/u
/** The link "A–B" is one word, and no hyphen is drawn for a soft one. */
const NO_END = /[–\u00ad]$/
/** The numbers in "Aimed ×3", "(critical 2)" and "lost at 5." stay with their words. */
const NO_START = /^(×\d|\d+\)|\d+\.\s*$)/
/** Text is read a stretch at a time, so that an endless word is no slower than others. */
const STRETCH = /.{1,1000}/suy

const lazily = (granularity: 'word' | 'grapheme') =>
  memoizeLatest(() => new Intl.Segmenter('en', { granularity }))
const SEGMENTERS = { word: lazily('word'), grapheme: lazily('grapheme') }

function segments(text: string, granularity: 'word' | 'grapheme'): string[] {
  return Array.from(SEGMENTERS[granularity]().segment(text), ({ segment }) => segment)
}

/** Each with its accents. */
export const lettersOf = (word: string): string[] =>
  isAscii(word) ? [...word] : segments(word, 'grapheme')

/** What cannot be split between lines, each with the space after it. */
export function* wordsOf(text: string): Generator<string> {
  for (let start = 0; start < text.length;) {
    STRETCH.lastIndex = start
    const [stretch] = STRETCH.exec(text)!
    const words = [...wordsIn(stretch)]
    // The last may go on into the next stretch.
    if (words.length > 1 && start + stretch.length < text.length) words.pop()
    for (const word of words) start += word.length
    yield* words
  }
}

// A page's layout wraps the same text at many widths.
const wordsIn = memoizeByText(2000, (text): readonly string[] => {
  const words: string[] = []
  for (const { substring } of new LineBreaker(text)) {
    const parts = UNSPACED.test(substring) ? segments(substring, 'word') : [substring]
    parts.forEach((part, index) => {
      const last = words.at(-1)
      const isNew =
        !last ||
        (index === 0
          ? !NO_END.test(last) && !NO_START.test(part)
          : UNSPACED.test(last.slice(-1) + part[0]))
      if (isNew) words.push(part)
      else words[words.length - 1] += part
    })
  }
  return words
})
