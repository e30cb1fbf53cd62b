import { printParseErrorCode, visit, type ParseErrorCode } from 'jsonc-parser'
import { formatCount } from '../text'
import { FileError } from './file-error'
import { LIMITS } from './limits'
import type { Path } from './path'

export const TOO_LARGE = `The file is over the limit of ${LIMITS.fileBytes / 2 ** 20} MB.`

const OPTIONS = { allowTrailingComma: true }

export interface Json {
  value: unknown
  hasComments: boolean
  /** The line of the value at `path`, or of the nearest value that should hold it. */
  lineOf(path: Path): number
}

export function readJson(bytes: Uint8Array, file: string): Json {
  if (bytes.length > LIMITS.fileBytes) throw new FileError(file, TOO_LARGE)
  const text = decode(bytes, file)
  if (text.trim() === '') throw new FileError(file, 'The file is empty.')
  return { ...parse(text, file), lineOf: (path) => lineOf(text, path) }
}

function decode(bytes: Uint8Array, file: string): string {
  const [first, second] = bytes
  // JSON starts with an ASCII character, so a zero byte beside it shows unmarked UTF-16.
  const littleEndian = (first === 0xff && second === 0xfe) || (first > 0 && second === 0)
  const bigEndian = (first === 0xfe && second === 0xff) || (first === 0 && second > 0)
  const encoding = littleEndian ? 'utf-16le' : bigEndian ? 'utf-16be' : 'utf-8'
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes)
  } catch {
    const text = new TextDecoder(encoding).decode(bytes)
    const line = text.slice(0, text.indexOf('\ufffd')).split('\n').length
    throw new FileError(file, 'The file is not UTF-8 or UTF-16 text. Save it as UTF-8.', line)
  }
}

const SYNTAX_ERRORS: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  CommaExpected: 'A comma is missing before this point.',
  ColonExpected: 'A colon is missing after a key.',
  ValueExpected: 'A value is missing.',
  PropertyNameExpected: 'A key in double quotes is missing.',
  CloseBraceExpected: 'A closing } is missing.',
  CloseBracketExpected: 'A closing ] is missing.',
  EndOfFileExpected: 'There is more text after the end.',
  UnexpectedEndOfString: 'A closing double quote is missing.',
  UnexpectedEndOfComment: 'A comment is never closed.',
  InvalidCharacter: 'A text holds a raw tab or control character.',
  InvalidEscapeCharacter: 'A backslash in a text must be doubled.',
}

function syntaxError(code: ParseErrorCode, text: string, offset: number, length: number): string {
  const name = printParseErrorCode(code)
  const unfinished = length === 0 || name.startsWith('UnexpectedEndOf')
  if (unfinished && offset + length >= text.length) {
    return 'The file ends too soon: it may have been cut short.'
  }
  const found = JSON.stringify(text.slice(offset, offset + Math.min(length, 20)))
  return SYNTAX_ERRORS[name] ?? `This is not valid JSON: found ${found}.`
}

/** Counts as it scans, so that a file past a limit is refused before it fills the memory. */
function parse(text: string, file: string): Omit<Json, 'lineOf'> {
  const root: unknown[] = []
  const open: object[] = [root]
  let key = ''
  let count = 0
  let hasComments = false

  const refuse = (reason: string, line: number): never => {
    throw new FileError(file, reason, line + 1)
  }
  const add = (value: unknown, line: number) => {
    if (++count > LIMITS.values) {
      refuse(`The file is over the limit of ${formatCount(LIMITS.values)} values.`, line)
    }
    if (typeof value === 'number' && !Number.isFinite(value)) refuse('A number is too large.', line)
    const parent = open[open.length - 1]
    if (Array.isArray(parent)) parent.push(value)
    else Reflect.set(parent, key, value)
  }
  const begin = (container: object, line: number) => {
    if (open.length > LIMITS.nesting) {
      refuse(`The file is over the limit of ${LIMITS.nesting} levels of nesting.`, line)
    }
    add(container, line)
    open.push(container)
  }

  visit(
    text,
    {
      onObjectBegin: (_offset, _length, line) => begin({}, line),
      onArrayBegin: (_offset, _length, line) => begin([], line),
      onObjectEnd: () => void open.pop(),
      onArrayEnd: () => void open.pop(),
      onLiteralValue: (value, _offset, _length, line) => add(value, line),
      onObjectProperty: (name, _offset, _length, line) => {
        if (name === '__proto__') refuse('`__proto__` cannot be used as a key.', line)
        if (Object.hasOwn(open[open.length - 1], name)) refuse(`\`${name}\` is given twice.`, line)
        key = name
      },
      onComment: () => void (hasComments = true),
      onError: (code, offset, length, line) =>
        refuse(syntaxError(code, text, offset, length), line),
    },
    OPTIONS,
  )
  return { value: root[0], hasComments }
}

function lineOf(text: string, path: Path): number {
  let best = { depth: -1, line: 0 }
  const consider = (line: number, here: Path) => {
    if (here.length > best.depth && here.every((key, depth) => key === path[depth])) {
      best = { depth: here.length, line }
    }
  }
  visit(
    text,
    {
      onObjectBegin: (_offset, _length, line, _column, here) => consider(line, here()),
      onArrayBegin: (_offset, _length, line, _column, here) => consider(line, here()),
      onLiteralValue: (_value, _offset, _length, line, _column, here) => consider(line, here()),
    },
    OPTIONS,
  )
  return best.line + 1
}
