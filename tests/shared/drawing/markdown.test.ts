import { paragraphsOf, plainTextOf } from '@shared/drawing/text/markdown'
import fc from 'fast-check'
import { expect, it } from 'vitest'

/** With bold in {braces} and italics in /slashes/. */
const shown = (text: string) =>
  paragraphsOf(text).map((spans) =>
    spans
      .map(({ text, bold, italic }) => [italic ? `/${text}/` : text, bold] as const)
      .map(([text, bold]) => (bold ? `{${text}}` : text))
      .join(''),
  )

it.each([
  ['One.\r\n \r\n\r\nTwo\nlines.\n', ['One.', 'Two\nlines.']],
  ['**Run**, it is un*believ*able', ['{Run}, it is un/believ/able']],
  ['***Both*** and _so_ on', ['{/Both/} and /so/ on']],
  ['**<5** or **>7** in `*this*` [*box*](x)', ['{<5} or {>7} in `/this/` [/box/](x)']],
  ['a \\*star\\*', ['a *star*']],
  ['*not\n\nacross*', ['*not', 'across*']],
  [' \n ', []],
])('reads %j', (text, paragraphs) => {
  expect(shown(text)).toEqual(paragraphs)
})

it.each([
  '<b>x</b> <script>alert(1)</script> <!-- y --> <https://a.example>',
  '#1\n# Two\n===\n---\n***\n> three',
  '2 * 3 * 4 and 2*3*4, a_b_c and ____',
  '[a](b) ![c](d) [e]: f www.a.example',
  '&amp; &#42; ~~g~~ `h` C:\\maps\\#1 \\\\',
  'a\n    indented  \nnext\\\nlast',
  '1. one\n7. two\n- three\n* four\n* five',
])('leaves %j as it was typed', (text) => {
  expect(shown(`*So* ${text}`)).toEqual([`/So/ ${text}`])
})

it('joins each span of a paragraph to the one before', () => {
  expect(paragraphsOf('**a**, b')).toEqual([
    [
      { text: 'a', bold: true },
      { text: ', b', joined: true },
    ],
  ])
})

it('loses nothing but marks, whatever is typed', () => {
  const bits = fc.constantFrom(...'***__\\<>[]()`&!# \n\na1é🚀')
  const bare = (text: string) => text.replace(/[*_\\\s]/g, '')
  const texts = fc.array(bits, { maxLength: 30 }).map((it) => it.join(''))
  fc.assert(
    fc.property(texts, (text) => void expect(bare(plainTextOf(text))).toBe(bare(text))),
    { numRuns: 500 },
  )
})

it.each([
  ['nesting', `${'*'.repeat(20_000)}a${'*'.repeat(20_000)}`],
  ['open marks', '*a _b '.repeat(50_000).trim()],
  ['paragraphs', 'a\n\n'.repeat(50_000).trim()],
])('gives endless %s back as text', (_, text) => {
  expect(plainTextOf(text) === text).toBe(true)
  expect(paragraphsOf(text).length).toBeLessThan(1002)
})
