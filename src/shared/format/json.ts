// JSON with comments and trailing commas. The usual parsers for it build text a character at a
// time, which takes a gigabyte for 32 MB of spaces, and cannot stop at a limit.
import { LIMITS, type FileLimits } from '../base/limits'
import { clipped, formatCount } from '../base/text'
import { CUT_SHORT, decode, lineAt } from './decode'
import { FileError } from './file-error'
import type { Path } from './path'

export const tooLarge = (file: string, { fileBytes }: FileLimits): FileError =>
  new FileError(file, `The file is over the limit of ${fileBytes / 2 ** 20} MB.`)

export interface Json {
  value: unknown
  hasComments: boolean
  /** The line of the value at `path`, or of the nearest value that should hold it. */
  lineOf(path: Path): number
}

export function readJson(bytes: Uint8Array, file: string, limits: FileLimits = LIMITS): Json {
  if (bytes.length > limits.fileBytes) throw tooLarge(file, limits)
  const text = decode(bytes, file)
  if (text.trim() === '') throw new FileError(file, 'The file is empty.')
  const { value, hasComments } = new Parser(text, file, limits.values).parse()
  const lineOf = (path: Path) =>
    lineAt(text, new Parser(text, file, limits.values, path).parse().nearest)
  return { value, hasComments, lineOf }
}

// Also the no-break spaces that come with text pasted from a web page.
const SPACE = /\s*/y
const REST_OF_LINE = /[^\r\n]*/y
const WORD = /[^\s,:[\]{}"/]*/y
const NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?$/
const HEX = /^[\da-f]*$/i
const CONFLICT = /^(<{7}|={7}|>{7})/
const MERGED =
  'A merge left two versions here. To keep both, delete each line that starts with <<<<<<<, ======= or >>>>>>>, and see that a comma separates the two. Two things with one name can be sorted out in the editor. Only where both changed the same thing must you keep just one.'
/** Git can be set to show a third part as well. */
const ORIGINAL = /^\|{7}/m
const BEFORE_MERGE = 'The part from ||||||| to ======= is from before either change: delete it.'
const OTHER_QUOTE = /^['‘’“”„«]/
const LITERALS = new Map([
  ['true', true],
  ['false', false],
  ['null', null],
])

/** Counts as it goes, so that a file past a limit is refused before it fills the memory. */
class Parser {
  private at = 0
  private count = 0
  /** The depth from which nesting is counted. */
  private base = 0
  private hasComments = false
  /** Where the last value on the way to `sought` begins. */
  private nearest = 0

  constructor(
    private readonly text: string,
    private readonly file: string,
    private readonly mostValues: number,
    private readonly sought: Path = [],
  ) {}

  parse() {
    const value = this.value(0, true)
    if (this.peek() !== undefined) this.unexpected('There is more text after the end.')
    return { value, hasComments: this.hasComments, nearest: this.nearest }
  }

  private value(depth: number, onWay: boolean): unknown {
    const first = this.peek()
    if (onWay) this.nearest = this.at
    if (++this.count > this.mostValues) {
      this.refuse(`The file is over the limit of ${formatCount(this.mostValues)} values.`)
    }
    if (first === '"') return this.string()
    if (first !== '{' && first !== '[') return this.literal()
    if (depth - this.base >= LIMITS.nesting) {
      this.refuse(`The file is over the limit of ${LIMITS.nesting} levels of nesting.`)
    }
    const next = onWay ? this.sought[depth] : undefined
    return first === '{' ? this.object(depth, next) : this.list(depth, next)
  }

  private list(depth: number, next?: Path[number]): unknown[] {
    const list: unknown[] = []
    this.entries(']', () => list.push(this.value(depth + 1, list.length === next)))
    return list
  }

  private object(depth: number, next?: Path[number]): object {
    const object: Record<string, unknown> = {}
    this.entries('}', () => {
      if (this.peek() !== '"') this.unexpected('A key in double quotes is missing.')
      const key = this.string()
      if (key === '__proto__') this.refuse('`__proto__` cannot be used as a key.')
      if (Object.hasOwn(object, key)) this.refuse(`\`${clipped(key, 40)}\` is given twice.`)
      if (this.peek() !== ':') this.unexpected('A colon is missing after a key.')
      this.at++
      const isCopy = depth === 0 && key === 'level'
      object[key] = isCopy ? this.levelCopy(key === next) : this.value(depth + 1, key === next)
    })
    return object
  }

  /** A saved game's copy of its level has a level's limits to itself. */
  private levelCopy(onWay: boolean): unknown {
    const { count } = this
    this.count = 0
    this.base = 1
    const level = this.value(1, onWay)
    this.count = count
    this.base = 0
    return level
  }

  private entries(closer: string, readOne: () => void): void {
    const wrongCloser = closer === '}' ? ']' : '}'
    for (this.at++; this.peek() !== closer;) {
      if (this.peek() === wrongCloser) this.refuse(`A closing ${closer} is missing.`)
      readOne()
      const after = this.peek()
      if (after === ',') this.at++
      else if (after !== closer && after !== wrongCloser) {
        this.unexpected('A comma is missing before this point.')
      }
    }
    this.at++
  }

  private string(): string {
    const { text, at: start } = this
    for (this.at++; text[this.at] !== '"'; this.at++) {
      const character = text[this.at]
      if (character === '\\') this.escape()
      else if (character === undefined) this.refuse(CUT_SHORT)
      else if (character.charCodeAt(0) >= 32) continue
      else if ('\r\n'.includes(character)) this.refuse('A closing double quote is missing.')
      else this.refuse('A text holds a raw tab or control character.')
    }
    return JSON.parse(text.slice(start, ++this.at))
  }

  private escape(): void {
    const letter = this.text[++this.at]
    if (letter === undefined) this.refuse(CUT_SHORT)
    if ('"\\/bfnrt'.includes(letter)) return
    if (letter === 'u' && HEX.test(this.text.slice(this.at + 1, this.at + 5))) return
    this.refuse('A backslash in a text must be doubled.')
  }

  private literal(): unknown {
    const end = this.endOf(WORD)
    const word = this.text.slice(this.at, end)
    const value = NUMBER.test(word) ? Number(word) : LITERALS.get(word)
    if (value === undefined) {
      if (end === this.text.length && this.count + this.base > 1) this.refuse(CUT_SHORT)
      const found = `This is not valid JSON: found ${JSON.stringify(word.slice(0, 20))}.`
      this.unexpected(word ? found : 'A value is missing.')
    }
    if (value === Infinity || value === -Infinity) this.refuse('A number is too large.')
    this.at = end
    return value
  }

  /** The next character that is not in a space or a comment. */
  private peek(): string | undefined {
    const { text } = this
    for (;;) {
      this.at = this.endOf(SPACE)
      if (text[this.at] !== '/') return text[this.at]
      const second = text[this.at + 1]
      if (second === '/') this.at = this.endOf(REST_OF_LINE)
      else if (second === '*') {
        const end = text.indexOf('*/', this.at + 2)
        if (end < 0) this.refuse('A comment is never closed.')
        this.at = end + 2
      } else return '/'
      this.hasComments = true
    }
  }

  private endOf(pattern: RegExp): number {
    pattern.lastIndex = this.at
    pattern.test(this.text)
    return pattern.lastIndex
  }

  /** Gives the likelier cause, where what stands here shows one. */
  private unexpected(reason: string): never {
    const found = this.text.slice(this.at, this.at + 7)
    if (found === '') this.refuse(CUT_SHORT)
    if (CONFLICT.test(found) || ORIGINAL.test(found))
      this.refuse(ORIGINAL.test(this.text) ? `${MERGED} ${BEFORE_MERGE}` : MERGED)
    if (OTHER_QUOTE.test(found)) this.refuse(`Use a straight double quote ("), not ${found[0]}.`)
    this.refuse(reason)
  }

  private refuse(reason: string): never {
    throw new FileError(this.file, reason, lineAt(this.text, this.at))
  }
}
