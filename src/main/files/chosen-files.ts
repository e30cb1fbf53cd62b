import type { ChosenFile, OpenedFile } from '@shared/host/files'
import { randomUUID } from 'node:crypto'
import { basename } from 'node:path'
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
    return { handle, name: basename(path), bytes: await readBytes(path) }
  }
}
