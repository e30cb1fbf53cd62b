import { FileError } from './file-error'

export const CUT_SHORT = 'The file ends too soon: it may have been cut short.'

/** The line, from 1, that holds the character at `offset`, whichever way lines end. */
export function lineAt(text: string, offset: number): number {
  let line = 1
  for (let at = 0; at < offset; at++) {
    const character = text[at]
    if (character === '\n' || (character === '\r' && text[at + 1] !== '\n')) line++
  }
  return line
}

function encodingOf([first, second]: Uint8Array): string {
  // JSON starts with an ASCII character, so a zero byte beside it shows unmarked UTF-16.
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) return 'utf-16le'
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return 'utf-16be'
  return 'utf-8'
}

/** A Windows code page is refused, since the same byte is é in one and й in another. */
export function decode(bytes: Uint8Array, file: string): string {
  const encoding = encodingOf(bytes)
  const strictly = (stream: boolean) => {
    try {
      return new TextDecoder(encoding, { fatal: true }).decode(bytes, { stream })
    } catch {
      return undefined
    }
  }
  const text = strictly(false)
  // Zeros at the start are UTF-32, or no text at all.
  if (text !== undefined && !text.slice(0, 4).includes('\0')) return text
  // A stream may stop in the middle of a character.
  const start = text === undefined ? strictly(true) : undefined
  if (start !== undefined) throw new FileError(file, CUT_SHORT, lineAt(start, start.length))
  const patched = new TextDecoder(encoding).decode(bytes)
  const reason = 'The file is not UTF-8 or UTF-16 text. Save it as UTF-8.'
  throw new FileError(file, reason, lineAt(patched, patched.indexOf('\ufffd')))
}
