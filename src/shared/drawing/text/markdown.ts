// A designer's story text: paragraphs, bold and italic. All else stays as it was typed.
import { Lexer, type Token } from 'marked'
import type { Span, TextStyle } from '../shapes'

export const MARKDOWN_HINT = 'Type **this** for bold, and *this* for italic.'

/** Past this many, the rest is one paragraph. */
const MOST_PARAGRAPHS = 1000
/** In one paragraph. It bounds how deeply the lexer calls itself. */
const MOST_MARKS = 1000
/** The lexer may read a whole paragraph for each mark in it. This is the most that it reads in all. */
const MOST_READ = 5_000_000
/** What its other rules cost at worst, in the same measure. */
const READINGS_WITH_NO_MARKS = 40

/** What starts Markdown's other markup, and a star that multiplies. */
const NOT_MARKUP = /[<[`]|\\(?![*_])|(?<=\d)\*(?=\d)/g

/** Each paragraph's spans. A single line break stays within a span. */
export function paragraphsOf(text = ''): Span[][] {
  const typed = text.replace(/\r\n?/g, '\n').trim()
  if (!typed) return []
  const all = typed.split(/\n\s*\n/)
  const rest = all.length > MOST_PARAGRAPHS ? [all.splice(MOST_PARAGRAPHS).join('\n\n')] : []
  let allowance = MOST_READ
  return [...all, ...rest].map((paragraph) => {
    const marks = countOfMarks(paragraph)
    const cost = (marks + READINGS_WITH_NO_MARKS) * paragraph.length
    if (marks === 0 || marks > MOST_MARKS || cost > allowance) return [{ text: paragraph }]
    allowance -= cost
    // The lexer sees a full stop for whatever it must not read, and the words come from the original.
    const tokens = Lexer.lexInline(paragraph.replace(NOT_MARKUP, '.'), { gfm: false })
    return spansOf(tokens, paragraph, {}).map((it, at) => (at > 0 ? { ...it, joined: true } : it))
  })
}

function countOfMarks(text: string): number {
  const mark = /[*_]/g
  let count = 0
  while (count <= MOST_MARKS && mark.test(text)) count++
  return count
}

function spansOf(tokens: readonly Token[], typed: string, style: TextStyle): Span[] {
  let at = 0
  return tokens.flatMap((token) => {
    const text = typed.slice(at, (at += token.raw.length))
    if (token.type === 'em')
      return spansOf(token.tokens!, text.slice(1, -1), { ...style, italic: true })
    if (token.type === 'strong')
      return spansOf(token.tokens!, text.slice(2, -2), { ...style, bold: true })
    return { text: token.type === 'escape' ? text.slice(1) : text, ...style }
  })
}

/** For where there is no bold or italic. */
export const plainTextOf = (text?: string): string =>
  paragraphsOf(text)
    .map((spans) => spans.map((span) => span.text).join(''))
    .join('\n\n')
