import { limitsFor, type ChosenFile, type OpenedFile } from '@shared/host/files'
import { randomUUID } from 'node:crypto'
import { basename, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { readBytes } from './disk'

/** The files that the user has chosen, which are the only ones that the window can reach. */
export class ChosenFiles {
  private readonly paths = new Map<string, string>()
  private readonly handles = new Map<string, string>()

  grant(path: string): ChosenFile {
    const handle = this.handles.get(path) ?? randomUUID()
    this.handles.set(path, handle)
    this.paths.set(handle, path)
    return { handle, name: basename(path) }
  }

  pathOf(handle: string): string {
    const path = this.paths.get(handle)
    if (path === undefined) throw new Error('No such file has been chosen.')
    return path
  }

  async read(handle: string): Promise<OpenedFile> {
    const path = this.pathOf(handle)
    return { handle, name: basename(path), bytes: await readBytes(path, limitsFor(path)) }
  }
}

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
