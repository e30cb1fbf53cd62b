import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'

/** The files on a command line. Unless the app is packaged, its own folder comes before them. */
export function namedFiles(argv: string[], folder: string, isPackaged: boolean): string[] {
  const flagsEnd = argv.includes('--') ? argv.indexOf('--') : argv.length
  return argv
    .filter((word, index) => index > 0 && word !== '' && (index > flagsEnd || word[0] !== '-'))
    .slice(isPackaged ? 0 : 1)
    .map((word) => resolve(folder, fromAddress(word)))
}

/** A Linux file manager may pass a file: address. */
function fromAddress(word: string): string {
  try {
    return word.startsWith('file://') ? fileURLToPath(word) : word
  } catch {
    return word
  }
}
