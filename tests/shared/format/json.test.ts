import { readJson } from '@shared/format/json'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { bytesOf } from '../../support/level'

const read = (content) =>
  readJson(typeof content === 'string' ? bytesOf(content) : content, 'bay.json')

describe('what editors do to a file is forgiven', () => {
  const text = '{\r\n  "title": "Шлюз"\r\n}\r\n'
  const utf16 = (mark) => Buffer.from(mark + text, 'utf16le')

  test.each([
    ['CRLF', bytesOf(text)],
    ['a byte-order mark', bytesOf(`\ufeff${text}`)],
    ['two byte-order marks', bytesOf(`\ufeff\ufeff${text}`)],
    ['no-break spaces', bytesOf(text.replaceAll(' ', '\u00a0'))],
    ['UTF-16 LE', utf16('\ufeff')],
    ['UTF-16 BE', utf16('\ufeff').swap16()],
    ['UTF-16 LE without a mark', utf16('')],
    ['UTF-16 BE without a mark', utf16('').swap16()],
  ])('%s', (_, bytes) => {
    expect(read(bytes)).toMatchObject({ value: { title: 'Шлюз' }, hasComments: false })
  })

  test('comments, which are reported, and trailing commas', () => {
    expect(read('// mine\n{ "a": [1, 2,], /* too */ }')).toMatchObject({
      value: { a: [1, 2] },
      hasComments: true,
    })
    expect(read('{ "a": "// not one" }').hasComments).toBe(false)
  })
})

describe('a fault names the file, the line and the cause', () => {
  test.each([
    ['{\n"a": 1\n"b": 2\n}', 'line 3: A comma is missing before this point.'],
    ['{\r\n\r\n"a" 1\r\n}', 'line 3: A colon is missing after a key.'],
    ['{"a":}', 'line 1: A value is missing.'],
    ['{\n"a": "open\n}', 'line 2: A closing double quote is missing.'],
    ['{\n"a": "C:\\maps"\n}', 'line 2: A backslash in a text must be doubled.'],
    ['{\n"a": "\t"\n}', 'line 2: A text holds a raw tab or control character.'],
    ['{\n"a": yes\n}', 'line 2: This is not valid JSON: found "yes".'],
    ['{}\n{}', 'line 2: There is more text after the end.'],
    ['{\n"a": 1,\n"a": 2\n}', 'line 3: `a` is given twice.'],
    ['{\n"__proto__": {}\n}', 'line 2: `__proto__` cannot be used as a key.'],
    ['{\r"a": 1\r"b": 2}', 'line 3: A comma is missing before this point.'],
    ['{\n"a": [1\n}', 'line 3: A closing ] is missing.'],
    ['{\n“a”: 1\n}', 'line 2: Use a straight double quote ("), not “.'],
    ['{\n<<<<<<< HEAD\n"a": 1\n}', 'line 2: A merge left two versions here.'],
    ['{\n/* open\n}', 'line 2: A comment is never closed.'],
    ['{\n"a": "C:\\users"\n}', 'line 2: A backslash in a text must be doubled.'],
    ['{\n"a": 1e999\n}', 'line 2: A number is too large.'],
  ])('%j', (text, message) => {
    expect(() => read(text)).toThrow(`bay.json, ${message}`)
  })

  test('a file cut short anywhere says so', () => {
    const text = '{\n"a": [1.5, {"b": "c\\n"}]\n}'
    for (let length = 1; length < text.length; length++) {
      expect(() => read(text.slice(0, length))).toThrow('The file ends too soon')
    }
  })

  test.each(['utf8', 'utf16le'])('%s cut short in the middle of a letter', (encoding) => {
    const bytes = Buffer.from('{\n"a": "Ш', encoding).subarray(0, -1)
    expect(() => read(bytes)).toThrow('line 2: The file ends too soon')
  })

  test('a file of zeros, as a crash may leave', () => {
    expect(() => read(new Uint8Array(512))).toThrow('not UTF-8 or UTF-16 text')
  })

  test('an empty file', () => {
    expect(() => read(' \n')).toThrow('bay.json: The file is empty.')
  })

  test('text in another encoding', () => {
    expect(() => read(Buffer.from('{\n"title": "Café"\n}', 'latin1'))).toThrow(
      'bay.json, line 2: The file is not UTF-8 or UTF-16 text. Save it as UTF-8.',
    )
  })
})

test('whatever is JSON is read as JSON', () => {
  fc.assert(
    fc.property(fc.json({ maxDepth: 4, stringUnit: 'binary' }), (text) => {
      fc.pre(!text.includes('__proto__'))
      expect(read(text).value).toStrictEqual(JSON.parse(text))
    }),
    { seed: 47, numRuns: 300 },
  )
})

describe('limits', () => {
  test('32 MB', () => {
    expect(() => read(new Uint8Array(32 * 2 ** 20 + 1))).toThrow('over the limit of 32 MB')
  })

  test('500,000 values', () => {
    const list = (entries) => `[${'0,'.repeat(entries)}]`
    expect(read(list(499_999)).value).toHaveLength(499_999)
    expect(() => read(list(500_000))).toThrow('over the limit of 500,000 values')
  })

  test('32 levels of nesting', () => {
    const nest = (depth) => '['.repeat(depth) + ']'.repeat(depth)
    expect(JSON.stringify(read(nest(32)).value)).toBe(nest(32))
    expect(() => read(nest(33))).toThrow('over the limit of 32 levels of nesting')
    expect(() => read(nest(100_000))).toThrow('over the limit of 32 levels of nesting')
  })
})

test('a path leads to its line, or to that of the nearest value that should hold it', () => {
  const json = read('{\n"a": [\n{ "b": 1 },\n{\n"b": 2 }\n]\n}')
  expect([['a', 1, 'b'], ['a', 1, 'c'], ['a', 7], ['z']].map(json.lineOf)).toEqual([5, 4, 2, 1])
})
